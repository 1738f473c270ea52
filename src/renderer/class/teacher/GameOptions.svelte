<script lang="ts" module>
  import type { Argument } from '../../../shared/contract'

  export type GameChoices = Omit<
    Argument<'makeSet'>,
    'name' | 'class' | 'lessons' | 'chapters' | 'help' | 'sameNumbers'
  >
</script>

<script lang="ts">
  import { isTooShortToMark, MAX_SET_GAMES } from '../../../shared/class-limits'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'
  import { choosersOf, MODE_FACTS } from '../../../shared/modes'
  import { contains, numbersIn } from '../../../shared/spans'
  import { MODES, type ChooserId, type Mode, type Span } from '../../../shared/vocabulary'
  import { typed } from '../../client.svelte'
  import { BOUND_PRESETS } from '../../controls/bound-presets'
  import Menu from '../../controls/Menu.svelte'
  import TextField from '../../controls/TextField.svelte'
  import { wholeNumberRequest } from '../../words/numbers'

  interface Props {
    /** The bounds that the game can have, once another has been refused. */
    allowed: Span | null
    games: number
    help: boolean
  }
  let { allowed, games = $bindable(), help }: Props = $props()
  const id = $props.id()

  const USUAL_BOUNDS: Record<Mode, number> = { hilo: 100, 'higher-lower': 100, 'hot-cold': 50 }

  let mode = $state<Mode>('hilo')
  const { rules, bounds } = $derived(MODE_FACTS[mode])
  const presets = $derived(BOUND_PRESETS[rules].filter((each) => contains([bounds], each)))
  const choosers = $derived(choosersOf(mode))
  // These start afresh with each game.
  let preset = $derived(String(USUAL_BOUNDS[mode]))
  let chooser = $derived<ChooserId>(choosers[0] ?? 'fair')
  let custom = $state('')
  let holdsFeedback = $derived(!help)
  const disabled = $derived(games === 0)

  export function choices(): GameChoices {
    const bound = typed(preset === 'custom' ? custom : preset)
    return { mode, bound, chooser, games, holdsFeedback }
  }
</script>

<div class="menus columns">
  <Menu
    label={t('class.new.games')}
    options={numbersIn([[0, MAX_SET_GAMES]])}
    nameOf={(count) => (count === 0 ? t('class.new.noGames') : formatNumber(count))}
    bind:value={games}
    stacked
  />
  <Menu
    label={t('class.new.game')}
    options={MODES}
    nameOf={(each) => t(`screen.${each}`)}
    bind:value={mode}
    {disabled}
    stacked
  />
  <Menu
    label={t('bound.label')}
    options={[...presets.map(String), ...(presets.length > 1 ? ['custom'] : [])]}
    nameOf={(each) => (each === 'custom' ? t('bound.custom') : formatNumber(Number(each)))}
    bind:value={preset}
    {disabled}
    stacked
  />
  <Menu
    label={t('game.chooser')}
    options={choosers}
    nameOf={(each) => t(`chooser.${each}`)}
    bind:value={chooser}
    {disabled}
    stacked
  />
</div>
{#if !disabled}
  {#if preset === 'custom'}
    <TextField
      label={t('bound.customLabel')}
      bind:value={custom}
      problem={allowed && wholeNumberRequest(allowed)}
    />
  {:else if allowed}
    <p class="problem" role="alert">{t('class.new.tooHigh', { most: allowed[1] })}</p>
  {:else if rules === 'high-low' && chooser === 'fair' && isTooShortToMark(Number(preset), games)}
    <p class="note" role="status">{t('class.new.short')}</p>
  {/if}
  <div class="row">
    <label class="checkbox">
      <input type="checkbox" bind:checked={holdsFeedback} aria-describedby="{id}-held" />
      {t('class.new.hold')}
    </label>
    <p id="{id}-held" class="note">{t('class.new.hold.why')}</p>
  </div>
{/if}

<style>
  .menus {
    --column-width: 10rem;
  }
  .row {
    row-gap: 0;
  }
</style>
