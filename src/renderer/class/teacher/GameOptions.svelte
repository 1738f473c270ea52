<script lang="ts" module>
  import type { Argument } from '../../../shared/contract'

  /** What New set's form holds. `bound` is its menu's choice, and `custom` what was typed for Custom. */
  export type Choices = Omit<Argument<'makeSet'>, 'name' | 'class'> & { custom: string }
</script>

<script lang="ts">
  import { isTooShortToMark, MAX_SET_GAMES } from '../../../shared/class-limits'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'
  import { choosersOf, MODE_FACTS } from '../../../shared/modes'
  import { contains, numbersIn } from '../../../shared/spans'
  import { MODES, type Mode } from '../../../shared/vocabulary'
  import { BOUND_PRESETS } from '../../controls/bound-presets'
  import Checkbox from '../../controls/Checkbox.svelte'
  import Menu from '../../controls/Menu.svelte'
  import TextField from '../../controls/TextField.svelte'

  let { choices = $bindable() }: { choices: Choices } = $props()
  const { mode, bound, chooser, games } = $derived(choices)

  const USUAL_BOUNDS: Record<Mode, string> = { hilo: '100', 'higher-lower': '100', 'hot-cold': '50' }

  const { rules, bounds } = $derived(MODE_FACTS[mode])
  const presets = $derived(BOUND_PRESETS[rules].filter((each) => contains([bounds], each)))
  const disabled = $derived(games === 0)
</script>

<div class="columns" style:--column-width="10rem">
  <Menu
    label={t('class.new.games')}
    options={numbersIn([[0, MAX_SET_GAMES]])}
    nameOf={(count) => (count === 0 ? t('class.new.noGames') : formatNumber(count))}
    bind:value={choices.games}
    stacked
  />
  <Menu
    label={t('class.new.game')}
    options={MODES}
    nameOf={(each) => t(`screen.${each}`)}
    value={mode}
    onchoose={(mode) => (choices = { ...choices, mode, bound: USUAL_BOUNDS[mode], chooser: 'fair' })}
    {disabled}
    stacked
  />
  <Menu
    label={t('bound.label')}
    options={[...presets.map(String), ...(presets.length > 1 ? ['custom'] : [])]}
    nameOf={(each) => (each === 'custom' ? t('bound.custom') : formatNumber(Number(each)))}
    bind:value={choices.bound}
    {disabled}
    stacked
  />
  <Menu
    label={t('game.chooser')}
    options={choosersOf(mode)}
    nameOf={(each) => t(`chooser.${each}`)}
    bind:value={choices.chooser}
    {disabled}
    stacked
  />
</div>
{#if !disabled}
  {#if bound === 'custom'}
    <TextField label={t('bound.customLabel')} bind:value={choices.custom} problem={null} />
  {:else if rules === 'high-low' && chooser === 'fair' && isTooShortToMark(Number(bound), games)}
    <p class="note" role="status">{t('class.new.short')}</p>
  {/if}
  <Checkbox label={t('class.new.hold')} note={t('class.new.hold.why')} bind:checked={choices.holdsFeedback} />
{/if}
