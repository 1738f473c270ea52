<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Frame } from '../../../shared/views/learn-code'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'

  const { frame, children }: { frame: Frame; children: Snippet } = $props()
  const COLUMNS = [
    ['low', 'low'],
    ['high', 'high'],
    ['mid', 'mid'],
    ['card', 'cards[mid]'],
  ] as const
  const TONES = { found: 'accent', missing: 'flame', returned: 'gold', endless: 'flame', crashed: 'flame' }
</script>

<div class="card compact fill snug">
  <div class="row spread">
    <h2>{t('learn.stepper.trace')}</h2>
    {#if frame.ending}
      <span class="tag" data-tone={TONES[frame.ending]}>
        {t(`learn.stepper.${frame.ending}`, { result: frame.result ?? 0 })}
      </span>
    {/if}
  </div>
  <table aria-label={t('learn.stepper.trace')} dir="ltr">
    <thead>
      <tr>
        {#each COLUMNS as [column, name] (column)}<th scope="col" class="number">
            <code>{name}</code>
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each frame.trace as pass, index (index)}
        <tr>
          {#each COLUMNS as [column] (column)}<td class="number">
              {pass[column] === null ? '?' : formatNumber(pass[column])}
            </td>{/each}
        </tr>
      {:else}
        <tr>
          {#each [frame.low, frame.high, null, null] as value, column (column)}<td class="number">
              {value === null ? '…' : formatNumber(value)}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {@render children()}
</div>

<style>
  .card {
    grid-area: trace;
  }
  td {
    padding-block: var(--space-1);
    font-weight: 700;
  }
  table {
    margin-bottom: auto;
  }
  @media (height < 660px) {
    h2 {
      font-size: var(--font-body);
    }
    th,
    td {
      padding-block: 0;
      font-size: var(--font-small);
      line-height: 1.2;
    }
  }
</style>
