<script lang="ts">
  import { BOUND_SETTING_LIMITS } from '../../shared/limits'
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import type { BoundSetting } from '../../shared/settings'
  import { app, call, typed } from '../client.svelte'

  interface Props {
    setting: BoundSetting
  }
  const { setting }: Props = $props()
  const id = $props.id()

  const HIGH_LOW = [10, 100, 1000, 10_000, 100_000, 1_000_000]
  const HOT_COLD = [20, 50, 100]
  const PRESETS: Record<BoundSetting, number[]> = {
    hiloBound: HIGH_LOW,
    hotColdBound: HOT_COLD,
    youChooseHighLowBound: HIGH_LOW,
    youChooseHotColdBound: HOT_COLD,
  }

  let choseCustom = $state(false)
  let isRefused = $state(false)
  const bound = $derived(app.view.settings[setting])
  const [least, greatest] = $derived(BOUND_SETTING_LIMITS[setting])
  const isCustom = $derived(choseCustom || !PRESETS[setting].includes(bound))

  async function setBound(text: string): Promise<void> {
    isRefused = !(await call('setBound', { name: setting, text: typed(text) }))
  }

  async function choose(option: string): Promise<void> {
    if (option !== 'custom') await setBound(option)
    choseCustom = option === 'custom'
  }
</script>

<label for={id}>{t('bound.label')}</label>
<select
  {id}
  value={isCustom ? 'custom' : String(bound)}
  onchange={({ currentTarget }) => choose(currentTarget.value)}
>
  {#each PRESETS[setting] as preset (preset)}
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
    value={formatNumber(bound)}
    onchange={({ currentTarget }) => {
      choseCustom = true
      void setBound(currentTarget.value)
    }}
  />
  {#if isRefused}
    <p id="{id}-problem" class="problem" role="alert">
      {t('bound.refused', { least, greatest, bound })}
    </p>
  {/if}
{/if}

<style>
  label {
    color: var(--muted);
  }
  input {
    width: 9.5em;
  }
  p {
    flex-basis: 100%;
    text-align: center;
  }
</style>
