<!-- @component A tile for each of a set's games, lessons and chapters, large enough to read across a room. -->
<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import Dices from 'lucide-static/icons/dices.svg'
  import Puzzle from 'lucide-static/icons/puzzle.svg'
  import type { Component } from 'svelte'
  import { starsText } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'
  import type { RunReport, RunView } from '../../../shared/views/class'
  import { call } from '../../client.svelte'
  import Badge from '../../controls/Badge.svelte'
  import Stars from '../../controls/Stars.svelte'
  import { takeFocus } from '../../focus'
  import { LOOKS } from '../../learn/looks'
  import { lessonRoute } from '../../learn/open-lesson'
  import { chapterRoute } from '../../puzzles/open-puzzle'
  import ReviewDialog from '../ReviewDialog.svelte'
  import { tasksDoneIn } from './tasks'

  const { run, report }: { run: RunView; report: RunReport } = $props()
  const { set, gamesFinished } = $derived(run)
  let reviewed = $state.raw<{ index: number; id: string } | null>(null)

  interface Task {
    Icon: Component
    title: string
    state: string
    open: () => Promise<void>
  }

  const done = $derived(tasksDoneIn(run, report))
  /** In the order of `done`. Games that are all over have tiles of their own. */
  const tasks = $derived<(Task | null)[]>([
    ...set.lessons.map((lesson, index) => ({
      Icon: LOOKS[lesson].Icon,
      title: t(`learn.${lesson}.title`),
      state: t('class.stepsDone', report.lessons[index] ?? { done: 0, steps: 0 }),
      open: () => call('show', { detour: lessonRoute(lesson) }),
    })),
    ...set.chapters.map((chapter, index) => ({
      Icon: Puzzle,
      title: t(`puzzles.${chapter}.name`),
      state: starsText(report.chapters[index] ?? 0),
      open: async () => call('show', { detour: await chapterRoute(chapter) }),
    })),
    ...(set.games === 0
      ? []
      : [
          gamesFinished === set.games
            ? null
            : {
                Icon: Dices,
                title: t(`screen.${set.mode}`),
                state: t('class.run.progress', { count: gamesFinished, games: set.games }),
                open: () => call('nextSetGame', run.id),
              },
        ]),
  ])
  const games = $derived(gamesFinished === set.games ? report.games : [])
</script>

<ul class={['plain-list row loose centred', { many: games.length + tasks.length > 6 }]}>
  {#each games as { guesses, outcome, stars, lucky }, index (index)}
    <li class="tile stack tight centred">
      <span class="note">{t('class.column.game', { number: index + 1 })}</span>
      <span role="img" aria-label={t('app.guesses', { count: guesses })}>
        <b class="figure headline">{formatNumber(guesses)}</b>
        <span class="note">{t('class.run.guesses', { count: guesses })}</span>
      </span>
      {#if stars > 0}
        <span class="stars"><Stars count={stars} celebrate /></span>
      {:else}
        <b class="word">{t(`class.cell.${outcome === 'won' || lucky ? 'lucky' : outcome}`)}</b>
      {/if}
      <button
        class="link"
        aria-label={t('class.run.reviewOf', { number: index + 1 })}
        onclick={() => (reviewed = { index, id: report.gameIds[index] ?? '' })}
      >
        {t('class.run.review')}
      </button>
    </li>
  {/each}
  {#each tasks as task, index (index)}
    {#if task}
      {const isNext = $derived(done.indexOf(false) === index)}
      <li>
        <button
          class={['tile stack tight centred', { next: isNext }]}
          onclick={task.open}
          {@attach takeFocus(isNext)}
        >
          {#if done[index]}<Badge icon={Check} solid />{:else}<Badge icon={task.Icon} tone="gold" />{/if}
          <span class="title">{task.title}</span>
          <span class="note">{task.state}</span>
        </button>
      </li>
    {/if}
  {/each}
</ul>

{#if reviewed}
  {const { index, id } = $derived(reviewed)}
  <ReviewDialog
    ask={(send) => send('review', id)}
    {index}
    name={run.name}
    isOwn
    onclose={() => (reviewed = null)}
  />
{/if}

<style>
  ul {
    --width: 9.4rem;
  }
  ul.many {
    --width: 8.2rem;
    --figure: var(--font-display);
    gap: var(--space-3);
  }
  li {
    display: grid;
    width: var(--width);
  }
  .tile {
    place-content: center;
    padding: var(--space-3) var(--space-2);
    border: 0.12rem solid transparent;
    border-radius: var(--card-radius);
    background: var(--page);
  }
  button.tile:hover,
  .next {
    border-color: var(--accent);
  }
  .figure {
    font-size: var(--figure, var(--font-huge));
  }
  .stars {
    display: flex;
    font-size: var(--font-title);
  }
  .word {
    min-height: 1.5lh;
    align-content: center;
    font-size: var(--font-small);
  }
  .title {
    font-size: var(--font-body);
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  button .note {
    font-weight: 600;
  }
</style>
