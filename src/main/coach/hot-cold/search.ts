/**
 * Branch and bound over any set of possible numbers. It solves at once the 14 or fewer that a reply other than icy
 * leaves. It is too slow for much more than 100, which is what runs are for.
 */
import { BAND_DISTANCES, type Measure } from '../../../shared/vocabulary'
import { memo } from '../../../shared/memo'
import { groupsAround, REACH, SIGHT } from './bands'
import { SCORINGS } from './scoring'

const scoreByShape = memo<string, number>(20_000)

/** The least total, or the best worst case. */
export function searchScore(numbers: number[], bound: number, measure: Measure): number {
  if (numbers.length <= 2) return SCORINGS[measure].floor(numbers.length)
  return scoreByShape(measure + shapeOf(numbers, bound), () => {
    let best = Infinity
    for (const { guess, floor } of usefulGuesses(numbers, bound, measure).sort((a, b) => a.floor - b.floor)) {
      if (floor >= best) break
      best = Math.min(best, scoreGuess(numbers, bound, measure, guess, best))
    }
    return best
  })
}

/** For numbers that share a reply other than icy. They never need a guess beyond their own ends, wherever they lie. */
export function groupScore(group: number[], measure: Measure): number {
  const numbers = group.map((number) => number - (group[0] ?? 0) + 1)
  return searchScore(numbers, numbers.at(-1) ?? 0, measure)
}

export function searchBestGuesses(numbers: number[], bound: number, measure: Measure): number[] {
  const best = searchScore(numbers, bound, measure)
  return usefulGuesses(numbers, bound, measure)
    .filter(
      ({ guess, floor }) => floor <= best && scoreGuess(numbers, bound, measure, guess, best + 1) === best,
    )
    .map(({ guess }) => guess)
}

/** The exact score of a guess if it is below `limit`, and otherwise some score that is not. */
function scoreGuess(
  numbers: number[],
  bound: number,
  measure: Measure,
  guess: number,
  limit: number,
): number {
  const { base, add, floor } = SCORINGS[measure]
  const groups = groupsAround(guess, numbers)
  const scores = groups.map(({ length }) => floor(length))

  // Near groups come first: they are small, and may spare solving the large icy one.
  for (const [index, group] of groups.entries()) {
    scores[index] = searchScore(group, bound, measure)
    if (scores.reduce(add, base(numbers.length)) >= limit) break
  }
  return scores.reduce(add, base(numbers.length))
}

/** The guesses that can win or tell numbers apart, in order, each with a score that it cannot beat. */
function usefulGuesses(
  numbers: number[],
  bound: number,
  measure: Measure,
): { guess: number; floor: number }[] {
  const scoring = SCORINGS[measure]
  const [least = 0, greatest = 0] = [numbers[0], numbers.at(-1)]
  const countWithin = counterOf(numbers, least, greatest)

  const guesses = []
  for (let guess = Math.max(1, least - REACH); guess <= Math.min(bound, greatest + REACH); guess++) {
    let floor = scoring.base(numbers.length)
    let nearer = countWithin(guess, 0)
    let largest = 0
    for (const { farthest } of BAND_DISTANCES) {
      const size = countWithin(guess, Math.min(farthest, bound)) - nearer
      floor = scoring.add(floor, scoring.floor(size))
      largest = Math.max(largest, size)
      nearer += size
    }
    if (largest < numbers.length) guesses.push({ guess, floor })
  }
  return guesses
}

/** Counts the numbers within a distance of a guess, from running totals. */
function counterOf(
  numbers: number[],
  least: number,
  greatest: number,
): (guess: number, distance: number) => number {
  const totals: number[] = []
  for (let number = least, count = 0; number <= greatest; number++)
    totals.push(numbers[count] === number ? ++count : count)
  const upTo = (number: number): number =>
    number < least ? 0 : (totals[Math.min(number, greatest) - least] ?? 0)
  return (guess, distance) => upTo(guess + distance) - upTo(guess - distance - 1)
}

/** Sets that are shifted or mirrored copies play alike, so they share one key. */
function shapeOf(numbers: number[], bound: number): string {
  const gaps: number[] = []
  let previous = 0
  for (const number of numbers) {
    gaps.push(previous === 0 ? Math.min(number - 1, REACH) : Math.min(number - previous, SIGHT))
    previous = number
  }
  gaps.push(Math.min(bound - previous, REACH))
  const forwards = String.fromCharCode(...gaps)
  const backwards = String.fromCharCode(...gaps.reverse())
  return forwards < backwards ? forwards : backwards
}
