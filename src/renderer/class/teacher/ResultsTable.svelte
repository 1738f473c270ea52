<script lang="ts">
  import ArrowDown from 'lucide-static/icons/arrow-down.svg'
  import ArrowUp from 'lucide-static/icons/arrow-up.svg'
  import Check from 'lucide-static/icons/check.svg'
  import { starsText } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'
  import type { PupilView, ResultRow, SetResults } from '../../../shared/views/class-results'
  import { evidenceOf, strategyName } from '../../words/strategy'
  import ReviewDialog from '../ReviewDialog.svelte'
  import GameButton from './GameButton.svelte'
  import { inListOrder, labelOf } from './looks'
  import { byFinding, byGuesses, byMark, sorted, type SortValue } from './sorting'
  import StandingTag from './StandingTag.svelte'

  const { results, onopen }: { results: SetResults; onopen: (pupil: PupilView) => void } = $props()
  const { set, rows, pupils, hidesNames } = $derived(results)
  // Derived, so that a hand-in that arrives does not fetch an open review again.
  const code = $derived(set.code)

  /** With more games than fit side by side, the mark would be pushed out of sight. */
  const narrow = $derived(set.games > 3)
  const places = $derived(
    new Map(inListOrder(pupils, (pupil) => pupil, hidesNames).map(({ id }, index) => [id, index])),
  )
  const byPupil: SortValue = ({ pupil }) => places.get(pupil.id) ?? null
  const column = (
    heading: string,
    valueOf: SortValue,
    isGame = false,
  ): { heading: string; valueOf: SortValue; isGame: boolean } => ({ heading, valueOf, isGame })
  const columns = $derived([
    column(t('class.column.pupil'), byPupil),
    ...Array.from({ length: set.games }, (_, index) =>
      column(t('class.column.game', { number: index + 1 }), byGuesses(index), true),
    ),
    ...(set.games > 0
      ? [column(t('class.column.skill'), ({ skill }) => skill), column(t('class.column.strategy'), byFinding)]
      : []),
    ...set.lessons.map((lesson, index) =>
      column(t(`learn.${lesson}.title`), (row) => row.lessons[index]?.done ?? null),
    ),
    ...set.chapters.map((chapter, index) =>
      column(t(`puzzles.${chapter}.name`), (row) => row.chapters[index] ?? null),
    ),
    column(t('class.column.mark'), byMark),
  ])

  let sorting = $state.raw({ column: 0, isDescending: false })
  const shown = $derived(
    sorted(sorted(rows, byPupil, false), columns[sorting.column]?.valueOf ?? byPupil, sorting.isDescending),
  )
  let reviewed = $state.raw<{ row: ResultRow; index: number } | null>(null)
</script>

<table class={{ narrow }} aria-label={t('class.table')}>
  <thead>
    <tr>
      {#each columns as { heading, isGame }, index (index)}
        {const isSorted = $derived(sorting.column === index)}
        <th
          class={{ game: isGame }}
          scope="col"
          aria-sort={isSorted ? (sorting.isDescending ? 'descending' : 'ascending') : undefined}
        >
          <button
            class="quiet"
            onclick={() => (sorting = { column: index, isDescending: isSorted && !sorting.isDescending })}
          >
            {heading}
            <span class={{ idle: !isSorted }}>
              {#if isSorted && sorting.isDescending}<ArrowDown />{:else}<ArrowUp />{/if}
            </span>
          </button>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each shown as row (row.id)}
      {const { finding } = $derived(row)}
      <tr>
        <th scope="row">
          <button class="quiet pupil" onclick={() => onopen(row.pupil)}>
            <bdi>{labelOf(row.pupil, hidesNames)}</bdi>
          </button>
          {#if row.number > 1}<span class="tag" data-tone="plain">
              {t('class.attempt', { number: row.number })}
            </span>{/if}
        </th>
        {#each { length: set.games }, index (index)}
          {const game = $derived(row.games[index])}
          <td class="game">
            {#if game}
              <GameButton {game} {narrow} onclick={() => (reviewed = { row, index })} />
            {:else}
              <span class="note unplayed">{t('class.notPlayed')}</span>
            {/if}
          </td>
        {/each}
        {#if set.games > 0}
          <td>{row.skill === null ? '–' : formatNumber(row.skill)}</td>
          <td class="finding" title={finding?.kind === 'strategy' ? evidenceOf(finding.strategy) : undefined}>
            {finding &&
              (finding.kind === 'strategy'
                ? strategyName(finding.strategy.kind)
                : t('class.grades', finding))}
          </td>
        {/if}
        {#each row.lessons as lesson, index (index)}
          <td class={['task', { done: lesson.done === lesson.steps }]}>
            {#if lesson.done === lesson.steps}<Check /> {t('class.lessonDone')}{:else}{t(
                'class.stepsDone',
                lesson,
              )}{/if}
          </td>
        {/each}
        {#each row.chapters as stars, index (index)}<td class="task">{starsText(stars)}</td>{/each}
        <td>
          {#if row.counts}<StandingTag standing={row.attainment ?? 'unclear'} />{:else}<span class="note">
              {t('class.notCounted')}
            </span>{/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

{#if reviewed}
  {const { row, index } = $derived(reviewed)}
  <ReviewDialog
    ask={(send) => send('classReview', { code, attempt: row.id, index })}
    {index}
    name={labelOf(row.pupil, hidesNames)}
    onclose={() => (reviewed = null)}
  />
{/if}

<style>
  th,
  td.game {
    padding-inline: 0;
  }
  thead button {
    gap: var(--space-1);
    padding-inline-end: 0;
  }
  button:not(:hover, :focus-visible) .idle {
    visibility: hidden;
  }
  .finding,
  .task {
    font-size: var(--font-small);
  }
  table td.finding {
    min-width: 10.5rem;
    line-height: 1.05;
    white-space: normal;
  }
  /* However many tasks there are, the mark stays in view beside the name. */
  @container page (width >= 38rem) {
    tr > :last-child {
      position: sticky;
      inset-inline-end: 0;
      background: var(--card);
    }
    table thead th:last-child {
      z-index: 3;
    }
  }
  .done {
    color: var(--accent);
    font-weight: 800;
  }
  .unplayed {
    padding-inline: var(--space-3);
  }
  .narrow th.game span {
    position: absolute;
    inset-block-end: 0;
    inset-inline-end: -0.2rem;
  }
  .narrow th.game button {
    position: relative;
    line-height: 1;
    width: min-content;
    padding-inline: var(--space-1);
    white-space: normal;
  }
  .narrow .game {
    text-align: center;
  }
  .narrow .unplayed {
    display: block;
    padding: 0;
    line-height: 1;
    white-space: normal;
  }
</style>
