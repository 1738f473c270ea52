import { locale } from '../../shared/messages'
import type { ResultRow } from '../../shared/views/class'
import { STRATEGY_KINDS } from '../../shared/views/coach'

/** A number is the index of a game. */
export type SortKey = 'pupil' | 'skill' | 'strategy' | number

export interface Sorting {
  key: SortKey
  isDescending: boolean
}

/** Rows with nothing in the column come last either way, and a pupil's attempts stay in order. */
export function sorted(
  rows: readonly ResultRow[],
  { key, isDescending }: Sorting,
  hidesNames: boolean,
): ResultRow[] {
  const { compare } = new Intl.Collator(locale(), { numeric: true })
  const sign = isDescending ? -1 : 1
  // In the order of the alphabet, hidden names would be easy to guess.
  const byPupil = (one: ResultRow, other: ResultRow): number =>
    hidesNames ? one.alias - other.alias : compare(one.name, other.name)

  function byColumn(one: ResultRow, other: ResultRow): number {
    if (key === 'pupil') return sign * byPupil(one, other)
    const [first, second] = [valueIn(one, key), valueIn(other, key)]
    return first === null || second === null
      ? Number(first === null) - Number(second === null)
      : sign * (first - second)
  }
  return rows.toSorted(
    (one, other) => byColumn(one, other) || byPupil(one, other) || one.attempt - other.attempt,
  )
}

function valueIn({ games, skill, finding }: ResultRow, key: Exclude<SortKey, 'pupil'>): number | null {
  if (key === 'skill') return skill
  if (key !== 'strategy') return games[key]?.outcome === 'won' ? games[key].guesses : null
  if (finding?.kind === 'strategy') return STRATEGY_KINDS.indexOf(finding.strategy.kind)
  return finding && finding.wasted + finding.costly
}
