/**
 * Where one reply may be false, only three counts matter: the numbers in a row that fit every reply, and those below and
 * above them that fit all but one. As a guess moves up, “low” only gets easier and “high” only harder. So the most that
 * some guesses can cope with comes from the highest guess that survives “high”.
 */
import { memo } from '../../../shared/memo'

export type Counts = readonly [below: number, fitAll: number, above: number]

/** Above the greatest bound that the Liar plays, so that a question packs into one key. */
const KEY_BASE = 1024

const capacities = memo<number, number>(50_000)

export function canWin([below, fitAll, above]: Counts, guesses: number): boolean {
  return above <= mostAbove(below, fitAll, guesses)
}

/** The most numbers above with which so many guesses are sure to win. Negative if they are not enough even for none. */
function mostAbove(below: number, fitAll: number, guesses: number): number {
  if (fitAll === 0) return halvable(guesses) - below
  if (below + fitAll > halvable(guesses)) return -1
  return capacities((guesses * KEY_BASE + below) * KEY_BASE + fitAll, () =>
    afterHighestGuess(below, fitAll, guesses - 1),
  )
}

function afterHighestGuess(below: number, fitAll: number, left: number): number {
  // A guess among those that fit all, with `under` of them under it: “high” leaves those, and “low” the rest.
  const under = firstOf(fitAll, (under) => mostAbove(below, under, left) < fitAll - 1 - under) - 1

  // If none survives “high”, guess among the numbers below. There “high” spends the lie, and leaves plain halving.
  const spare = halvable(left) - fitAll
  if (under < 0) return spare < 0 ? -1 : mostAbove(below - 1 - spare, fitAll, left)

  // If all do, a guess among the numbers above may too. There “low” spends the lie.
  const passed = under === fitAll - 1 ? mostAbove(below, fitAll, left) : -1
  return passed < 0 ? mostAbove(under, fitAll - 1 - under, left) : passed + 1 + spare
}

/** How many numbers plain halving can search with so many guesses. */
function halvable(guesses: number): number {
  return (1 << guesses) - 1
}

/** Finds by halving the first of 0 to `count` − 1 that passes a test which all later ones pass too, or else `count`. */
export function firstOf(count: number, passes: (index: number) => boolean): number {
  let [from, to] = [0, count]
  while (from < to) {
    const middle = Math.floor((from + to) / 2)
    if (passes(middle)) to = middle
    else from = middle + 1
  }
  return from
}
