<script lang="ts">
  import ChartColumn from 'lucide-static/icons/chart-column.svg'
  import ListPlus from 'lucide-static/icons/list-plus.svg'
  import Presentation from 'lucide-static/icons/presentation.svg'
  import { titleOf } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import type { SetResults } from '../../../shared/views/class-results'
  import Dialog from '../../controls/Dialog.svelte'
  import { showPage } from '../show-page'
  import { factsOf } from '../words'
  import AddNames from './AddNames.svelte'
  import Charts from './Charts.svelte'
  import Headline from './Headline.svelte'
  import Missing from './Missing.svelte'
  import PageTop from './PageTop.svelte'
  import ResultsTable from './ResultsTable.svelte'

  const { results }: { results: SetResults } = $props()
  const { set, rows, pupils, headcount, need, charts, isKept } = $derived(results)

  let dialog = $state<'charts' | 'names' | null>(null)
  const onclose = (): null => (dialog = null)
</script>

<PageTop title={titleOf(set)} note={factsOf(set)} overview={results}>
  {#if charts}
    <button class="quiet" onclick={() => (dialog = 'charts')}><ChartColumn />{t('class.charts')}</button>
  {:else if isKept && pupils.length === 0}
    <button class="quiet" onclick={() => (dialog = 'names')}><ListPlus />{t('class.names')}</button>
  {/if}
  <button onclick={() => showPage({ kind: 'board', code: set.code })}>
    <Presentation />{t('class.code.show')}
  </button>
</PageTop>

{#if rows.length > 0}
  <Headline latest={{ set: 0, headcount }}><Missing {results} /></Headline>
  <ResultsTable {results} />
{:else}
  <section class="card">
    <h2>{t('class.code.waiting')}</h2>
    <p>{t('class.code.collect')}</p>
    <Missing {results} />
  </section>
{/if}

{#if dialog === 'charts'}
  <Dialog title={t('class.charts')} {onclose} wide>
    {#if charts}<Charts {charts} bound={set.bound} />{/if}
    {#if need}
      <p>{t('class.headline.need', { count: need.pupils, lesson: t(`learn.${need.lesson}.title`) })}</p>
    {/if}
  </Dialog>
{:else if dialog === 'names'}
  <AddNames to={results.class} {onclose} />
{/if}
