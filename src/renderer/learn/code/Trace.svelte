<script lang="ts">
  import type { Frame } from '../../../shared/views/learn-code'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'

  const { frame }: { frame: Frame } = $props()
  const { trace, ending, result } = $derived(frame)
  const TONES = { found: 'accent', missing: 'flame', returned: 'gold', endless: 'flame', crashed: 'flame' }
  const cell = (value: number | null, unknown: string): string =>
    value === null ? unknown : formatNumber(value)
  /** Before the first look, a row shows where the ends are. */
  const rows = $derived(
    trace.length > 0
      ? trace.map(({ low, high, mid, card }) => [low, high, mid, card].map((value) => cell(value, '?')))
      : [[frame.low, frame.high, null, null].map((value) => cell(value, '…'))],
  )
</script>

<div class="row spread">
  <h2>{t('learn.stepper.trace')}</h2>
  {#if ending}
    <span class="tag" data-tone={TONES[ending]}>{t(`learn.stepper.${ending}`, { result: result ?? 0 })}</span>
  {/if}
</div>
<table aria-label={t('learn.stepper.trace')} dir="ltr">
  <thead>
    <tr>
      {#each ['low', 'high', 'mid', 'cards[mid]'] as name (name)}
        <th scope="col" class="number"><code>{name}</code></th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, pass (pass)}
      <tr>
        {#each row as text, column (column)}<td class="number"><b>{text}</b></td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    margin-bottom: auto;
    font-size: max(var(--font-small), var(--code-row) * 0.54);
    line-height: calc(var(--code-row) - 0.6rem);
  }
  th,
  td {
    width: 25%;
    padding-block: 0;
  }
</style>
