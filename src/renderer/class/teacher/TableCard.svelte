<!-- @component Fills the window with a table of pupils, with its tools below. A pupil's name opens their dialog. -->
<script lang="ts">
  import FileText from 'lucide-static/icons/file-text.svg'
  import Sheet from 'lucide-static/icons/sheet.svg'
  import type { Snippet } from 'svelte'
  import { t } from '../../../shared/messages'
  import type { Overview, PupilView } from '../../../shared/views/class-results'
  import { call } from '../../client.svelte'
  import Checkbox from '../../controls/Checkbox.svelte'
  import Scroller from '../../controls/Scroller.svelte'
  import { transferLines } from '../../words/transfers'
  import { getCollector } from './collector.svelte'
  import { labelOf } from './looks'
  import PupilDialog from './PupilDialog.svelte'
  import './table.css'

  interface Props {
    label: string
    overview: Overview
    /** Null for the table of a whole class. */
    code: string | null
    /** False where there is no set to hide names in. */
    canHide?: boolean
    /** The table's head and body. They are given what draws a pupil's name. */
    children: Snippet<[Snippet<[PupilView]>]>
  }
  const { label, overview, code, canHide = true, children }: Props = $props()
  const { hidesNames, bySurname, isKept } = $derived(overview)
  const { tell } = getCollector()

  const of = $derived(code === null ? { class: overview.class.id } : { code })
  let opened = $state<string | null>(null)
  let isExporting = false

  const hide = (areHidden: boolean): Promise<void> => call('hideNames', { of, areHidden })
  const sort = (bySurname: boolean): Promise<void> => call('sortClass', { id: overview.class.id, bySurname })

  async function save(format: 'xlsx' | 'pdf'): Promise<void> {
    if (isExporting) return
    isExporting = true
    const result = await call('exportResults', { of, format }).finally(() => (isExporting = false))
    if (result.kind !== 'cancelled') tell({ text: () => transferLines(result).join(' ') })
  }
</script>

{#snippet nameOf(pupil: PupilView)}
  <button class="quiet pupil breakable" onclick={() => (opened = pupil.id)}>
    <bdi>{labelOf(pupil, hidesNames)}</bdi>
  </button>
{/snippet}

<div class="card fill">
  <Scroller {label} fill>
    <table class="sticky-table" aria-label={label}>{@render children(nameOf)}</table>
  </Scroller>
  <div class="row ruled">
    {#if canHide}<Checkbox label={t('class.hideNames')} checked={hidesNames} onchoose={hide} quiet />{/if}
    {#if isKept && !hidesNames}<Checkbox
        label={t('class.bySurname')}
        checked={bySurname}
        onchoose={sort}
        quiet
      />{/if}
    <div class="row tight far">
      <button class="quiet" onclick={() => save('xlsx')}><Sheet />{t('sheet.export')}</button>
      <button class="quiet" onclick={() => save('pdf')}><FileText />{t('class.pdf')}</button>
    </div>
  </div>
</div>

{#if opened}<PupilDialog id={opened} {code} {overview} onclose={() => (opened = null)} />{/if}

<style>
  .card {
    flex: 1 0 17rem;
    gap: 0;
    padding: var(--space-3) min(var(--space-4), 3vw) var(--space-2);
  }
  .ruled {
    gap: 0 var(--space-4);
    padding-block-start: var(--space-2);
    padding-inline-start: var(--space-3);
  }
  button.pupil {
    width: max-content;
    max-width: min(14rem, 35cqi);
    color: var(--text);
    font-size: var(--font-body);
    text-align: start;
  }
</style>
