import type { Measure } from '../../shared/vocabulary'
import { BAND_DISTANCES } from '../engine/rules/hot-cold'
import { numbersIn, spansOf } from '../../shared/spans'
import type { Solver } from './solver'

/** How a measure adds up over the groups into which a guess sorts the numbers. */
interface Scoring {
  /** The score of a guess before any group is counted. */
  base: (size: number) => number
  add: (score: number, groupScore: number) => number
  /** No group of this size scores less: at best 1 number is found at once, 8 on the next guess, then 64. */
  floor: (size: number) => number
  memo: Map<string, number>
}

const BRANCHES = BAND_DISTANCES.length
/** Beyond this distance every reply is the same. */
const REACH = Math.max(...BAND_DISTANCES.map(({ nearest }) => nearest)) - 1
const BAND_AT = Array.from({ length: REACH + 1 }, (_, distance) =>
  BAND_DISTANCES.findIndex(({ farthest }) => distance <= farthest),
)
const MEMO_LIMIT = 50_000

const SCORINGS: Record<Measure, Scoring> = {
  average: {
    base: (size) => size,
    add: (score, groupScore) => score + groupScore,
    floor: totalFloor,
    memo: new Map(),
  },
  'worst-case': {
    base: () => 1,
    add: (score, groupScore) => Math.max(score, 1 + groupScore),
    floor: worstFloor,
    memo: new Map(),
  },
}

/** An exact, memoised branch-and-bound search over sets of possible numbers. */
export const hotColdSolver: Solver = {
  unevenSplit: 'small-groups',
  total: ({ possible, bound }) => solve(numbersIn(possible), bound, SCORINGS.average),
  worst: ({ possible, bound }) => solve(numbersIn(possible), bound, SCORINGS['worst-case']),
  bestGuesses: (position, measure) => spansOf(hotColdSolver.shortlist(position, measure)),

  shortlist({ possible, bound }, measure) {
    const numbers = numbersIn(possible)
    const scoring = SCORINGS[measure]
    const best = solve(numbers, bound, scoring)
    return usefulGuesses(numbers, bound, scoring)
      .filter(
        ({ guess, floor }) => floor <= best && scoreGuess(numbers, bound, scoring, guess, best + 1) === best,
      )
      .map(({ guess }) => guess)
  },
}

/** Forgets every solved position. */
export function clearMemo(): void {
  for (const { memo } of Object.values(SCORINGS)) memo.clear()
}

function solve(numbers: number[], bound: number, scoring: Scoring): number {
  if (numbers.length <= 2) return scoring.floor(numbers.length)
  const key = shapeOf(numbers, bound)
  const known = scoring.memo.get(key)
  if (known !== undefined) return known

  let best = Infinity
  for (const { guess, floor } of usefulGuesses(numbers, bound, scoring).sort((a, b) => a.floor - b.floor)) {
    if (floor >= best) break
    best = Math.min(best, scoreGuess(numbers, bound, scoring, guess, best))
  }
  if (scoring.memo.size >= MEMO_LIMIT) scoring.memo.clear()
  scoring.memo.set(key, best)
  return best
}

/** The exact score of a guess if it is below `limit`, and otherwise some score that is not. */
function scoreGuess(
  numbers: number[],
  bound: number,
  scoring: Scoring,
  guess: number,
  limit: number,
): number {
  const groups = BAND_DISTANCES.map((): number[] => [])
  for (const number of numbers) {
    if (number !== guess) groups[BAND_AT[Math.abs(number - guess)] ?? BRANCHES - 1]?.push(number)
  }
  const scores = groups.map(({ length }) => scoring.floor(length))
  const scoreSoFar = (): number => scores.reduce(scoring.add, scoring.base(numbers.length))

  // Near groups come first: they are small, and may spare solving the large icy one.
  for (const [index, group] of groups.entries()) {
    scores[index] = solve(group, bound, scoring)
    if (scoreSoFar() >= limit) break
  }
  return scoreSoFar()
}

/** The guesses that can win or tell numbers apart, in order, each with a score that it cannot beat. */
function usefulGuesses(
  numbers: number[],
  bound: number,
  scoring: Scoring,
): { guess: number; floor: number }[] {
  const upTo = [0]
  for (let number = 1, count = 0; number <= bound; number++)
    upTo.push(numbers[count] === number ? ++count : count)

  const guesses = []
  const last = Math.min(bound, (numbers.at(-1) ?? 0) + REACH)
  for (let guess = Math.max(1, (numbers[0] ?? 0) - REACH); guess <= last; guess++) {
    let floor = scoring.base(numbers.length)
    let nearer = countWithin(upTo, guess, 0)
    let largest = 0
    for (const { farthest } of BAND_DISTANCES) {
      const size = countWithin(upTo, guess, Math.min(farthest, bound)) - nearer
      floor = scoring.add(floor, scoring.floor(size))
      largest = Math.max(largest, size)
      nearer += size
    }
    if (largest < numbers.length) guesses.push({ guess, floor })
  }
  return guesses
}

/** `upTo` says, for each number in bounds, how many possible numbers are not above it. */
function countWithin(upTo: number[], guess: number, distance: number): number {
  return (
    (upTo[Math.min(upTo.length - 1, guess + distance)] ?? 0) - (upTo[Math.max(0, guess - distance - 1)] ?? 0)
  )
}

/** Sets that are shifted or mirrored copies play alike, so they share one key. */
function shapeOf(numbers: number[], bound: number): string {
  const gaps: number[] = []
  let previous = 0
  for (const number of numbers) {
    gaps.push(previous === 0 ? Math.min(number - 1, REACH) : Math.min(number - previous, 2 * REACH + 1))
    previous = number
  }
  gaps.push(Math.min(bound - previous, REACH))
  const forwards = String.fromCharCode(...gaps)
  const backwards = String.fromCharCode(...gaps.reverse())
  return forwards < backwards ? forwards : backwards
}

function totalFloor(size: number): number {
  let total = 0
  for (let left = size, found = 1; left > 0; left -= found, found *= BRANCHES) total += left
  return total
}

function worstFloor(size: number): number {
  let guesses = 0
  for (let left = size, found = 1; left > 0; left -= found, found *= BRANCHES) guesses++
  return guesses
}
