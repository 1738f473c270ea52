/** The columns of a set's results, and what each is sorted by. */
import { t } from '../../../shared/messages'
import { STANDINGS, type ResultRow, type SetResults } from '../../../shared/views/class-results'
import { STRATEGY_KINDS } from '../../../shared/views/coach'
import { inListOrder } from './looks'

/** Null is for a row with nothing in the column. */
type SortValue = (row: ResultRow) => number | null
type Column = [heading: string, valueOf: SortValue]

const byFinding: SortValue = ({ finding }) =>
  finding?.kind === 'strategy'
    ? STRATEGY_KINDS.indexOf(finding.strategy.kind)
    : finding && finding.wasted + finding.costly

export function columnsOf({ set, pupils, hidesNames }: SetResults): [Column, ...Column[]] {
  const places = new Map(
    inListOrder(pupils, (pupil) => pupil, hidesNames).map(({ id }, index) => [id, index]),
  )
  const ofGames: Column[] = [
    ...Array.from({ length: set.games }, (_, index): Column => [
      t('class.column.game', { number: index + 1 }),
      ({ games }) => (games[index]?.outcome === 'won' ? games[index].guesses : null),
    ]),
    [t('class.column.skill'), ({ skill }) => skill],
    [t('class.column.strategy'), byFinding],
  ]
  return [
    [t('class.column.pupil'), ({ pupil }) => places.get(pupil.id) ?? null],
    ...(set.games > 0 ? ofGames : []),
    ...set.lessons.map((id, index): Column => [
      t(`learn.${id}.title`),
      (row) => row.lessons[index]?.done ?? null,
    ]),
    ...set.chapters.map((id, index): Column => [
      t(`puzzles.${id}.name`),
      (row) => row.chapters[index] ?? null,
    ]),
    [t('class.column.mark'), ({ attainment }) => attainment && STANDINGS.indexOf(attainment)],
  ]
}

/** Rows with nothing in the column come last either way, and equal ones keep their order. */
export function sorted(rows: readonly ResultRow[], [, valueOf]: Column, isDescending = false): ResultRow[] {
  return rows.toSorted((one, other) => {
    const [first, second] = [valueOf(one), valueOf(other)]
    if (first === null || second === null) return Number(first === null) - Number(second === null)
    return isDescending ? second - first : first - second
  })
}
