<!-- @component Fills the window with a table whose headings and names stay in view, with its tools below. -->
<script lang="ts">
  import FileText from 'lucide-static/icons/file-text.svg'
  import Sheet from 'lucide-static/icons/sheet.svg'
  import type { Snippet } from 'svelte'
  import type { Argument } from '../../../shared/contract'
  import { t } from '../../../shared/messages'
  import { call } from '../../client.svelte'
  import Scroller from '../../controls/Scroller.svelte'
  import { transferLines } from '../../words/transfers'
  import type { Collector } from './collector.svelte'

  interface Props {
    label: string
    of: Argument<'exportResults'>['of']
    /** Null where there is no set to hide them in. */
    hidesNames: boolean | null
    collector: Collector
    tools: Snippet
    children: Snippet
  }
  const { label, of, hidesNames, collector, tools, children }: Props = $props()
  let isExporting = false

  async function save(format: 'xlsx' | 'pdf'): Promise<void> {
    if (isExporting) return
    isExporting = true
    const result = await call('exportResults', { of, format }).finally(() => (isExporting = false))
    if (result.kind !== 'cancelled') collector.tell({ text: transferLines(result).join(' ') })
  }
</script>

<div class="card">
  <Scroller {label} fill>{@render children()}</Scroller>
  <div class="row tools">
    {#if hidesNames !== null}
      <label class="checkbox">
        <input
          type="checkbox"
          checked={hidesNames}
          onchange={({ currentTarget }) => call('hideNames', { of, areHidden: currentTarget.checked })}
        />
        {t('class.hideNames')}
      </label>
    {/if}
    <div class="row own">{@render tools()}</div>
    <button class="quiet" onclick={() => save('xlsx')}><Sheet /> {t('sheet.export')}</button>
    <button class="quiet" onclick={() => save('pdf')}><FileText /> {t('class.pdf')}</button>
  </div>
</div>

<style>
  .card {
    display: flex;
    flex: 1 0 17rem;
    flex-direction: column;
    gap: 0;
    padding: var(--space-3) min(var(--space-4), 3vw) var(--space-2);
  }
  .tools {
    gap: 0 var(--space-2);
    padding: var(--space-2) 0 0;
    border-top: 1px solid var(--line);
  }
  .checkbox {
    margin-inline: var(--space-3);
    color: var(--muted);
    font-size: var(--font-small);
    font-weight: 800;
  }
  .own {
    flex: 1 1 auto;
    gap: 0 var(--space-2);
  }
  .card :global {
    [role='group'] {
      scroll-padding: 2.2rem 9rem 0;
    }
    table {
      border-collapse: separate;
      border-spacing: 0;
    }
    th,
    td {
      padding-block: 0;
      white-space: nowrap;
    }
    /* In whole pixels, or a cell that sticks would draw its line beside those of the others. */
    :is(th, td) {
      height: round(up, 1.9rem, 1px);
    }
    thead th,
    tbody tr:not(:last-child) > * {
      border-bottom: 1px solid var(--line);
    }
    th {
      position: sticky;
      background: var(--card);
    }
    thead th {
      top: 0;
      z-index: 2;
    }
    tbody th {
      z-index: 1;
    }
    th:first-child {
      inset-inline-start: 0;
      padding-inline-start: 0;
    }
    thead th:first-child {
      z-index: 3;
    }
    table button {
      min-height: 1.8rem;
      outline-offset: -0.14rem;
    }
    button.pupil {
      width: max-content;
      max-width: min(14rem, 35cqi);
      line-height: 1.05;
      color: var(--text);
      font-size: var(--font-body);
      overflow-wrap: anywhere;
      text-align: start;
      white-space: normal;
    }
  }
</style>
