<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import X from 'lucide-static/icons/x.svg'
  import { exerciseText } from '../../../shared/learn-exercise'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'
  import type { BuildBoard } from '../../../shared/views/learn-code'
  import CopyButton from '../../controls/CopyButton.svelte'
  import Bar from '../../picture/Bar.svelte'
  import { learn } from '../state.svelte'
  import { CODE_LANGUAGE_NAMES } from './listings'

  const { board }: { board: BuildBoard } = $props()
  /** No editor runs pseudocode. */
  const language = $derived(learn.language === 'pseudocode' ? 'python' : learn.language)
</script>

<table aria-label={t('learn.build.tests')}>
  <thead>
    <tr>
      <th scope="col">{t('learn.cards.label')}</th>
      <th scope="col" colspan="2">{t('learn.build.tests')}</th>
    </tr>
  </thead>
  <tbody>
    {#each board.tallies as { size, count, passed } (size)}
      <tr data-tone={passed === null ? 'plain' : passed === count ? 'accent' : 'flame'}>
        <th scope="row">{formatNumber(size)}</th>
        <td class="bar">
          <Bar scale={[1, count]} spans={passed ? [[1, passed]] : []} />
        </td>
        <td class="number">
          {#if passed === null}{formatNumber(count)}
          {:else}{t('learn.build.tally', { passed, count })}
            {#if passed === count}<Check />{:else}<X />{/if}{/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<div class="row">
  <CopyButton label={t('learn.build.exercise')} text={exerciseText(board.task, language)} />
  <span class="note" translate="no">{CODE_LANGUAGE_NAMES[language]}</span>
</div>

<style>
  table {
    flex: 1;
    max-height: 21rem;
    margin-bottom: auto;
  }
  th,
  td {
    padding-block: 0;
    white-space: nowrap;
  }
  tbody tr {
    border: 0;
  }
  tbody th {
    text-align: center;
  }
  .number {
    color: var(--ink);
    font-weight: 700;
  }
  .bar {
    width: 100%;
  }
</style>
