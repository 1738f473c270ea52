<script lang="ts">
  import { MAX_SET_GAMES } from '../../shared/class-limits'
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import { choosersOf, MODE_FACTS } from '../../shared/modes'
  import { contains } from '../../shared/spans'
  import { MODES, type ChooserId, type Mode, type Span } from '../../shared/vocabulary'
  import { call, typed } from '../client.svelte'
  import { BOUND_PRESETS } from '../controls/bound-presets'
  import Dialog from '../controls/Dialog.svelte'
  import TextField from '../controls/TextField.svelte'
  import { wholeNumberRequest } from '../words/numbers'

  interface Props {
    onclose: () => void
    onmade: () => void
  }
  const { onclose, onmade }: Props = $props()
  const id = $props.id()

  const USUAL_BOUNDS: Record<Mode, number> = { hilo: 100, 'higher-lower': 100, 'hot-cold': 50 }

  let name = $state('')
  let mode = $state<Mode>('hilo')
  const { rules, bounds } = $derived(MODE_FACTS[mode])
  const presets = $derived(BOUND_PRESETS[rules].filter((each) => contains([bounds], each)))
  const choosers = $derived(choosersOf(mode))
  // These start afresh with each game.
  let preset = $derived(String(USUAL_BOUNDS[mode]))
  let chooser = $derived<ChooserId>(choosers[0] ?? 'fair')
  let custom = $state('')
  let games = $state(3)
  let help = $state(false)
  let sameNumbers = $state(false)
  let allowed = $state.raw<Span | null>(null)
  let isMaking = false

  async function make(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    if (isMaking) return
    isMaking = true
    onmade()
    const bound = typed(preset === 'custom' ? custom : preset)
    allowed = await call('makeSet', { name: typed(name), mode, bound, chooser, games, help, sameNumbers })
    isMaking = false
  }
</script>

<Dialog title={t('class.new')} {onclose}>
  <form class="stack" onsubmit={make} oninput={() => (allowed = null)}>
    <TextField label={t('class.new.name')} bind:value={name} problem={null} first />
    <div class="menus">
      <div>
        <label class="note" for="{id}-game">{t('class.new.game')}</label>
        <select id="{id}-game" bind:value={mode}>
          {#each MODES as each (each)}<option value={each}>{t(`screen.${each}`)}</option>{/each}
        </select>
      </div>
      <div>
        <label class="note" for="{id}-bound">{t('bound.label')}</label>
        <select id="{id}-bound" bind:value={preset}>
          {#each presets as each (each)}<option value={String(each)}>{formatNumber(each)}</option>{/each}
          {#if presets.length > 1}<option value="custom">{t('bound.custom')}</option>{/if}
        </select>
      </div>
      <div>
        <label class="note" for="{id}-games">{t('class.new.games')}</label>
        <select id="{id}-games" bind:value={games}>
          {#each { length: MAX_SET_GAMES }, index (index)}<option value={index + 1}>
              {formatNumber(index + 1)}
            </option>{/each}
        </select>
      </div>
      <div>
        <label class="note" for="{id}-chooser">{t('game.chooser')}</label>
        <select id="{id}-chooser" bind:value={chooser}>
          {#each choosers as each (each)}<option value={each}>{t(`chooser.${each}`)}</option>{/each}
        </select>
      </div>
    </div>
    {#if preset === 'custom'}
      <TextField
        label={t('bound.customLabel')}
        bind:value={custom}
        problem={allowed && wholeNumberRequest(allowed)}
      />
    {:else if allowed}
      <p class="problem" role="alert">{t('class.new.tooHigh', { most: allowed[1] })}</p>
    {/if}
    <label class="checkbox"><input type="checkbox" bind:checked={help} /> {t('class.new.help')}</label>
    <div>
      <label class="checkbox">
        <input type="checkbox" bind:checked={sameNumbers} aria-describedby="{id}-own" />
        {t('class.new.sameNumbers')}
      </label>
      <p id="{id}-own" class="note own">{t('class.new.ownNumbers')}</p>
    </div>
    <div class="row end"><button class="primary">{t('class.new.make')}</button></div>
  </form>
</Dialog>

<style>
  .menus {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 10rem), 1fr));
    gap: 0.65rem;
  }
  .menus > div {
    display: grid;
    gap: 0.2rem;
  }
  .own {
    padding-inline-start: 1.75rem;
  }
</style>
