<script lang="ts">
  import ArrowDown from 'lucide-static/icons/arrow-down.svg'
  import ArrowUp from 'lucide-static/icons/arrow-up.svg'
  import Check from 'lucide-static/icons/check.svg'
  import { starsText } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'
  import type { ResultRow, SetResults } from '../../../shared/views/class-results'
  import { evidenceOf, strategyName } from '../../words/strategy'
  import ReviewDialog from '../ReviewDialog.svelte'
  import { columnsOf, sorted } from './columns'
  import GameButton from './GameButton.svelte'
  import { labelOf } from './looks'
  import StandingTag from './StandingTag.svelte'
  import TableCard from './TableCard.svelte'

  const { results }: { results: SetResults } = $props()
  const { set, rows, hidesNames } = $derived(results)
  // Derived, so that a hand-in that arrives does not fetch an open review again.
  const code = $derived(set.code)

  /** With more games than three, the last columns would be pushed out of sight. */
  const narrow = $derived(set.games > 3)

  let sortedBy = $state(0)
  let isDescending = $state(false)
  let reviewed = $state.raw<{ row: ResultRow; index: number } | null>(null)
  const columns = $derived(columnsOf(results))
  const shown = $derived(sorted(sorted(rows, columns[0]), columns[sortedBy] ?? columns[0], isDescending))

  function sortBy(column: number): void {
    isDescending = column === sortedBy && !isDescending
    sortedBy = column
  }
</script>

<TableCard label={t('class.table')} overview={results} {code}>
  {#snippet children(nameOf)}
    {const [order, Arrow] = $derived(
      isDescending ? (['descending', ArrowDown] as const) : (['ascending', ArrowUp] as const),
    )}
    <thead>
      <tr>
        {#each columns as [heading], index (index)}
          <th
            scope="col"
            class={{ pinned: index === columns.length - 1, game: narrow && index > 0 && index <= set.games }}
            aria-sort={index === sortedBy ? order : undefined}
          >
            <button class="quiet" onclick={() => sortBy(index)}>
              {heading}{#if index === sortedBy}<Arrow />{/if}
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
            {@render nameOf(row.pupil)}
            {#if row.number > 1}
              <span class="tag" data-tone="plain">{t('class.attempt', { number: row.number })}</span>
            {/if}
          </th>
          {#each { length: set.games }, index (index)}
            {const game = $derived(row.games[index])}
            {#if game}
              <td class="game"><GameButton {game} {narrow} onclick={() => (reviewed = { row, index })} /></td>
            {:else}
              <td class={['note words', { game: narrow }]}>{t('class.notPlayed')}</td>
            {/if}
          {/each}
          {#if set.games > 0}
            <td>{row.skill === null ? '–' : formatNumber(row.skill)}</td>
            {#if finding?.kind === 'strategy'}
              <td class="words finding" title={evidenceOf(finding.strategy)}>
                {strategyName(finding.strategy.kind)}
              </td>
            {:else}
              <td class="words finding">{finding && t('class.grades', finding)}</td>
            {/if}
          {/if}
          {#each row.lessons as lesson, index (index)}
            {#if lesson.done === lesson.steps}
              <td class="note done"><Check /> {t('class.lessonDone')}</td>
            {:else}
              <td class="note">{t('class.stepsDone', lesson)}</td>
            {/if}
          {/each}
          {#each row.chapters as stars, index (index)}<td class="note">{starsText(stars)}</td>{/each}
          {#if row.counts}
            <td class="pinned"><StandingTag standing={row.attainment ?? 'unclear'} /></td>
          {:else}
            <td class="pinned note">{t('class.notCounted')}</td>
          {/if}
        </tr>
      {/each}
    </tbody>
  {/snippet}
</TableCard>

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
  th button {
    padding-inline-end: 0;
    text-align: start;
  }
  td.game {
    padding-inline: 0;
  }
  th.game,
  th.game button,
  .game.words {
    padding-inline: var(--space-1);
    text-align: center;
  }
  td.words {
    font-size: var(--font-small);
    white-space: normal;
  }
  .finding {
    min-width: 9rem;
  }
  .done {
    color: var(--accent);
    font-weight: 800;
  }
</style>
