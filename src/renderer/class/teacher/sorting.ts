import { STANDINGS, type ResultRow } from '../../../shared/views/class-results'
import { STRATEGY_KINDS } from '../../../shared/views/coach'

/** What a column is sorted by. Null is for a row with nothing there. */
export type SortValue = (row: ResultRow) => number | null

export const byGuesses =
  (index: number): SortValue =>
  ({ games }) =>
    games[index]?.outcome === 'won' ? games[index].guesses : null

export const byFinding: SortValue = ({ finding }) =>
  finding?.kind === 'strategy'
    ? STRATEGY_KINDS.indexOf(finding.strategy.kind)
    : finding && finding.wasted + finding.costly

export const byMark: SortValue = ({ attainment }) => attainment && STANDINGS.indexOf(attainment)

/** Rows with nothing in the column come last either way, and equal ones keep their order. */
export function sorted(rows: readonly ResultRow[], valueOf: SortValue, isDescending: boolean): ResultRow[] {
  return rows.toSorted((one, other) => {
    const [first, second] = [valueOf(one), valueOf(other)]
    if (first === null || second === null) return Number(first === null) - Number(second === null)
    return isDescending ? second - first : first - second
  })
}
