import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { levelId, LEVELS, pricedPuzzle, type Mix, type Puzzle } from '../../shared/puzzles'
import { drawItem } from '../engine/chance'
import { seededChance, upTo } from '../testing/chance'
import { solve } from './questions'
import { branchesOf, puzzleAt, startOf, type Branch } from './rules'

/** Each level's par, and the first guesses that keep it, from a plain minimax that shares no code with the solver. */
const CASES: Record<string, [par: number, first: number[]]> = {
  'gaps-1': [2, [2]],
  'gaps-2': [3, [5]],
  'gaps-3': [3, [8]],
  'gaps-4': [4, [19]],
  'gaps-5': [4, [50]],
  'gaps-6': [5, [16]],
  'hearts-1': [4, [1]],
  'hearts-2': [3, [3]],
  'hearts-3': [4, [4]],
  'hearts-4': [6, [6]],
  'hearts-5': [5, [11]],
  'hearts-6': [6, [16]],
  'coins-1': [2, [2]],
  'coins-2': [4, [5]],
  'coins-3': [6, [21]],
  'coins-4': [6, [6]],
  'coins-5': [16, [7]],
  'coins-6': [49, [13]],
  'bands-1': [2, [1, 3, 4]],
  'bands-2': [2, [1]],
  'bands-3': [2, [16]],
  'bands-4': [2, [25]],
  'bands-5': [2, [27]],
  'bands-6': [2, [22]],
  'warmer-1': [3, [1, 2, 3, 4]],
  'warmer-2': [3, [1, 2, 4, 5]],
  'warmer-3': [4, [2, 3, 4, 6, 7, 8]],
  'warmer-4': [4, [3, 8]],
  'warmer-5': [5, [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]],
  'warmer-6': [5, [9, 10, 11, 12]],
  'late-1': [3, [2, 3]],
  'late-2': [4, [3, 5]],
  'late-3': [5, [4, 5, 7, 8]],
  'late-4': [5, [5, 8]],
  'late-5': [6, [8, 13]],
  'late-6': [7, [13, 21]],
  'runaway-1': [2, [2]],
  'runaway-2': [4, [2, 3]],
  'runaway-3': [5, [3]],
  'runaway-4': [6, [4]],
  'runaway-5': [7, [5]],
  'runaway-6': [10, [8]],
  'price-tags-1': [1, [2]],
  'price-tags-2': [3, [1, 3]],
  'price-tags-3': [5, [2, 4]],
  'price-tags-4': [5, [5]],
  'price-tags-5': [9, [3, 4]],
  'price-tags-6': [8, [7]],
}

function parAndFirstGuesses(puzzle: Puzzle): [number, number[]] {
  const prospects = solve('prospects', [puzzle, startOf(puzzle)])
  const par = Math.min(...prospects.map(({ score }) => score))
  return [par, prospects.filter(({ score }) => score === par).map(({ guess }) => guess)]
}

test('all levels have the right par and the right first guesses', () => {
  const solved = LEVELS.map((level) => [levelId(level), parAndFirstGuesses(puzzleAt(level))])
  expect(Object.fromEntries(solved)).toEqual(CASES)
})

test.each<[mix: Mix, prices: number[], par: number, first: number[]]>([
  ['hearts', [5, 5, 3, 1, 2, 3], 8, [2, 3]],
  ['hearts', [2, 2, 1, 2, 2, 1, 2], 4, [3]],
  ['hearts', [1, 5, 2, 1, 2, 5, 5, 4], 8, [4]],
  ['hearts', [1, 3, 3, 4, 5, 5, 4, 1, 3], 10, [4]],
  ['hearts', [3, 4, 5, 4, 5, 3, 4, 2, 2, 4], 11, [4]],
  ['hearts', [5, 3, 2, 2, 5, 4, 3, 5, 2, 1, 1, 3], 10, [4]],
  ['late', [2, 5, 2, 1, 2, 3], 5, [3, 4]],
  ['late', [1, 1, 2, 3, 3, 3, 2], 6, [5]],
  ['late', [2, 3, 4, 1, 1, 2, 5, 1], 6, [4, 5]],
  ['late', [3, 1, 4, 3, 3, 3, 1, 4, 5], 8, [5, 7]],
  ['late', [5, 4, 2, 5, 1, 4, 2, 5, 1, 1], 7, [3, 5]],
  ['late', [1, 2, 1, 3, 4, 5, 1, 5, 5, 5, 3, 1], 10, [7]],
  ['warmer', [2, 3, 1, 1, 2, 4], 4, [3, 4]],
  ['warmer', [2, 1, 3, 5, 4, 2, 2], 5, [2, 6]],
  ['warmer', [4, 2, 2, 4, 4, 4, 2, 3], 7, [7, 8]],
  ['warmer', [2, 3, 4, 4, 5, 5, 1, 4, 3], 7, [7]],
  ['warmer', [4, 4, 2, 5, 5, 3, 4, 5, 5, 1], 9, [3, 6]],
  ['warmer', [3, 2, 2, 5, 2, 1, 3, 3, 4, 1, 4, 3], 6, [10]],
])('price tags with %s at %j have the right par and first guesses', (mix, prices, par, first) => {
  expect(parAndFirstGuesses(pricedPuzzle(prices, mix))).toEqual([par, first])
})

/** Every reply, cost and score along some seeded tries, whichever way a level is written down. */
function playOf(puzzle: Puzzle): unknown[] {
  const chance = seededChance(puzzle.bound)
  return upTo(3).flatMap(() => {
    const seen: unknown[] = []
    let now: Branch['next'] = startOf(puzzle)
    while (typeof now !== 'string' && seen.length < 5) {
      const branches = branchesOf(puzzle, now, 1 + chance(puzzle.bound))
      const replies = branches.map(({ reply, cost, fitting }) => [reply, cost, fitting])
      seen.push([now.possible, solve('prospects', [puzzle, now]), replies])
      now = drawItem(branches, chance).next
    }
    return seen
  })
}

test('the first 42 levels play as they did when they were released', () => {
  const play = JSON.stringify(LEVELS.slice(0, 42).map(puzzleAt).map(playOf))
  expect(createHash('sha256').update(play).digest('hex').slice(0, 16)).toBe('c184d2c9e4466b06')
})

test('two hearts cover 100 numbers in 14 guesses, as is well known', () => {
  expect(parAndFirstGuesses({ twists: ['hearts'], bound: 100, hearts: 2 })[0]).toBe(14)
})
