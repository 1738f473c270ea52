<script lang="ts">
  import Sheet from 'lucide-static/icons/sheet.svg'
  import { t } from '../../shared/messages'
  import type { ClassResults, Grading, SetView } from '../../shared/views/class'
  import type { TransferResult } from '../../shared/views/data'
  import { app, call } from '../client.svelte'
  import FirstGuesses from './FirstGuesses.svelte'
  import GuessBars from './GuessBars.svelte'
  import Headline from './Headline.svelte'
  import ResultsTable from './ResultsTable.svelte'
  import Saved from './Saved.svelte'

  interface Props {
    set: SetView
    hidesNames: boolean
  }
  const { set, hidesNames }: Props = $props()

  let results = $state.raw<ClassResults>()
  let grading = $state.raw<Grading | null>(null)
  let exported = $state.raw<TransferResult | null>(null)

  /** Any action may have changed the results. Those on screen stay until the new ones are whole. */
  async function fetchResults(revision: number): Promise<void> {
    const answer = await call('classResults')
    if (!answer || revision !== app.view.revision) return
    grading = 'rows' in answer ? null : answer
    if ('rows' in answer) results = answer
    else await fetchResults(revision)
  }

  $effect(() => void fetchResults(app.view.revision))
</script>

{#if grading}
  <label class="card">
    {t('class.collect.grading', grading)}
    <progress value={grading.graded} max={grading.total}></progress>
  </label>
{/if}

{#if results}
  {#if results.summary.games > 0}
    <Headline summary={results.summary} />
    <div class="columns">
      <FirstGuesses guesses={results.summary.firstGuesses} bound={set.bound} />
      <GuessBars bars={results.summary.bars} par={results.summary.par} />
    </div>
  {/if}
  <div class="card">
    <div class="row spread">
      <label class="checkbox">
        <input
          type="checkbox"
          checked={hidesNames}
          onchange={({ currentTarget }) => call('hideNames', currentTarget.checked)}
        />
        {t('class.hideNames')}
      </label>
      <Saved result={exported} />
      <button class="quiet" onclick={async () => (exported = await call('exportClass'))}>
        <Sheet />
        {t('sheet.export')}
      </button>
    </div>
    <p class="note">{t('class.table.note')}</p>
    <ResultsTable rows={results.rows} games={set.games} {hidesNames} />
  </div>
{/if}

<style>
  progress {
    width: 100%;
  }
  .card {
    gap: 0.2rem;
    padding-block: 0.7rem;
  }
</style>
