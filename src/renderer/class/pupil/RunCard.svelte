<!-- @component A pupil's whole set: what there is to do, and how it went. -->
<script lang="ts">
  import { feedbackOf } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import type { PupilPage, RunReport } from '../../../shared/views/class'
  import Loaded from '../../failure/Loaded.svelte'
  import { fetched } from '../../fetched.svelte'
  import { linesFor } from '../../words/announcements'
  import HandingIn from './HandingIn.svelte'
  import { tasksDoneIn } from './tasks'
  import TaskTiles from './TaskTiles.svelte'

  const { run, lastGame }: Extract<PupilPage, { kind: 'run' }> = $props()
  const { set, name, attempt } = $derived(run)

  const report = fetched((send) => send('runReport', run.id), { live: true })
  const done = $derived(report.current ? tasksDoneIn(run, report.current) : [])
  const isDone = $derived(done.length > 0 && !done.includes(false))
  const ending = $derived(lastGame ? linesFor(set.mode, lastGame.announcements) : [])

  /** The whole room may read it, so it is never worse than a good try. */
  function praiseOf({ attainment, guidance: { kind } }: RunReport): string {
    if (kind === 'halves' || kind === 'splits-well' || kind === 'all-done') return t(`class.praise.${kind}`)
    return t(attainment === 'nearly' ? 'class.praise.nearly' : 'class.praise.tried')
  }
</script>

<section class="card fill">
  {#if lastGame}<p id="feedback" role="status">{ending.map(({ text }) => text).join(' ')}</p>{/if}
  <div class="middle stack">
    <hgroup>
      <h1><bdi>{name}</bdi></h1>
      <p>
        {#if set.lessons.length + set.chapters.length === 0}
          {t('class.run.allGames', { count: set.games })}
        {:else if report.current}
          {t('class.run.tasks', { count: done.filter(Boolean).length, tasks: done.length })}
        {/if}
        {#if attempt > 1}<span class="tag" data-tone="gold">
            {t('class.attempt', { number: attempt })}
          </span>{/if}
      </p>
    </hgroup>
    <Loaded from={report} waiting={t('result.waiting')}>
      {#snippet children(answer)}
        {#if answer}
          <TaskTiles {run} report={answer} />
          {#if isDone}
            <div
              class="verdict stack snug centred"
              data-tone={answer.attainment === 'got-it' ? 'accent' : 'gold'}
            >
              <h2 class="headline">{praiseOf(answer)}</h2>
              {#if answer.attainment !== 'got-it'}<p>{feedbackOf(answer.guidance)}</p>{/if}
            </div>
          {/if}
          <HandingIn {run} {isDone} isHandedIn={answer.isHandedIn} />
        {/if}
      {/snippet}
    </Loaded>
  </div>
</section>

<style>
  .card {
    gap: 0;
    text-align: center;
  }
  #feedback {
    color: var(--red);
    font-size: var(--font-large);
    font-weight: 800;
  }
  .middle {
    gap: min(var(--space-5), 2.4vh);
    margin-block: auto;
  }
  h1 {
    font-size: clamp(var(--font-display), min(9cqi, 9vh), var(--font-huge));
    line-height: 1.1;
  }
  hgroup p {
    color: var(--muted);
    font-size: var(--font-title);
  }
  .verdict {
    text-wrap: balance;
  }
  h2 {
    padding: var(--space-2) 1.7rem;
    border-radius: 2rem;
    background: var(--tint);
    color: var(--ink);
    font-size: var(--font-heading);
  }
</style>
