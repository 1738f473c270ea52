<!-- @component Fills the window with a table whose headings and names stay in view, with its tools below. -->
<script lang="ts">
  import FileText from 'lucide-static/icons/file-text.svg'
  import Sheet from 'lucide-static/icons/sheet.svg'
  import type { Snippet } from 'svelte'
  import type { Argument } from '../../../shared/contract'
  import { t } from '../../../shared/messages'
  import type { Overview } from '../../../shared/views/class-results'
  import { call } from '../../client.svelte'
  import Scroller from '../../controls/Scroller.svelte'
  import { transferLines } from '../../words/transfers'
  import type { Collector } from './collector.svelte'
  import './table.css'

  interface Props {
    label: string
    of: Argument<'exportResults'>['of']
    overview: Overview
    /** False where there is no set to hide names in. */
    canHide?: boolean
    collector: Collector
    tools: Snippet
    children: Snippet
  }
  const { label, of, overview, canHide = true, collector, tools, children }: Props = $props()
  let isExporting = false

  async function save(format: 'xlsx' | 'pdf'): Promise<void> {
    if (isExporting) return
    isExporting = true
    const result = await call('exportResults', { of, format }).finally(() => (isExporting = false))
    if (result.kind !== 'cancelled') collector.tell({ text: () => transferLines(result).join(' ') })
  }
</script>

<div class="card table-card fill">
  <Scroller {label} fill>{@render children()}</Scroller>
  <div class="row tools">
    {#if canHide}
      <label class="checkbox">
        <input
          type="checkbox"
          checked={overview.hidesNames}
          onchange={({ currentTarget }) => call('hideNames', { of, areHidden: currentTarget.checked })}
        />
        {t('class.hideNames')}
      </label>
    {/if}
    {#if overview.isKept && !overview.hidesNames}
      <label class="checkbox">
        <input
          type="checkbox"
          checked={overview.bySurname}
          onchange={({ currentTarget }) =>
            call('sortClass', { id: overview.class.id, bySurname: currentTarget.checked })}
        />
        {t('class.bySurname')}
      </label>
    {/if}
    <div class="row own">{@render tools()}</div>
    <button class="quiet" onclick={() => save('xlsx')}><Sheet /> {t('sheet.export')}</button>
    <button class="quiet" onclick={() => save('pdf')}><FileText /> {t('class.pdf')}</button>
  </div>
</div>

<style>
  .card {
    flex: 1 0 17rem;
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
</style>
