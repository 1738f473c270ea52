<script lang="ts">
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import { SETTINGS, type BoundSetting } from '../../shared/settings'
  import type { RuleSetId } from '../../shared/vocabulary'
  import { app, call, guardNewGame, typed } from '../client.svelte'
  import { BOUND_PRESETS } from './bound-presets'

  interface Props {
    setting: BoundSetting
    rules: RuleSetId
    /** The bound of the game in progress. */
    playing: number | null
    /** The ID of the game on screen. */
    game?: string
    /** Whether a code gave that game its bound. The menu then shows that, until another is chosen. */
    isCoded?: boolean
  }
  const { setting, rules, playing, game, isCoded = false }: Props = $props()
  const id = $props.id()

  let choseCustom = $state(false)
  let refusal = $state.raw<{ text: string; game?: string; next: number }>()
  let changedDuring = $state<string>()
  let customField = $state<HTMLInputElement>()
  let lastOption: string | undefined
  let lastChange: Promise<void> | undefined

  const [least, greatest] = $derived(SETTINGS[setting].limits)
  const next = $derived(app.view.settings[setting])
  const coded = $derived(isCoded && game !== changedDuring && playing !== next ? playing : null)
  const bound = $derived(coded ?? next)
  // A refused text gives way as soon as something else starts a game or sets the bound.
  const refused = $derived(refusal?.next === next && refusal.game === game ? refusal.text : null)
  const isRefused = $derived(refused !== null)
  const isCustom = $derived(choseCustom || (coded === null && !BOUND_PRESETS[rules].includes(bound)))

  async function setBound(text: string): Promise<void> {
    const isSet = await call('setBound', { name: setting, text: typed(text) })
    refusal = isSet ? undefined : { text, game, next }
    if (isSet) changedDuring = game
  }

  async function choose(option: string): Promise<void> {
    lastOption = option
    if (option === 'custom') changedDuring = game
    else await setBound(option)
    // An arrow key may have moved on to Custom meanwhile.
    choseCustom = lastOption === 'custom'
  }

  $effect(() =>
    guardNewGame(async () => {
      await Promise.allSettled([lastChange])
      if (isRefused) customField?.select()
      return !isRefused
    }),
  )
</script>

<label class="muted" for={id}>{t('bound.label')}</label>
<select
  {id}
  value={isCustom ? 'custom' : String(bound)}
  onchange={({ currentTarget }) => choose(currentTarget.value)}
>
  <!-- Apart from the list, so that choosing the same bound there is still a change. -->
  {#if coded !== null}<option value={String(coded)} hidden>{formatNumber(coded)}</option>{/if}
  {#each BOUND_PRESETS[rules] as preset (preset)}
    <option value={String(preset)}>{formatNumber(preset)}</option>
  {/each}
  <option value="custom">{t('bound.custom')}</option>
</select>
{#if isCustom}
  <input
    type="text"
    inputmode="numeric"
    aria-label={t('bound.customLabel')}
    aria-invalid={isRefused}
    aria-describedby={isRefused ? `${id}-problem` : undefined}
    value={refused ?? formatNumber(bound)}
    bind:this={customField}
    onchange={({ currentTarget }) => {
      choseCustom = true
      lastChange = setBound(currentTarget.value)
    }}
  />
  {#if isRefused}
    <p id="{id}-problem" class="problem" role="alert">
      {t('bound.refused', { least, greatest, bound: next })}
    </p>
  {/if}
{/if}
{#if playing !== null && playing !== next}
  <span class="tag" data-tone="gold">
    {bound === next ? t('app.nextGame') : t('bound.next', { bound: next })}
  </span>
{/if}

<style>
  select {
    field-sizing: content;
  }
  label:not(:first-child) {
    margin-inline-start: var(--space-3);
  }
  input {
    width: 8.7em;
  }
  p {
    flex-basis: 100%;
    order: 1;
  }
</style>
