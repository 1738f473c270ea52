import { createHash } from 'node:crypto'
import { beforeAll, describe, expect, test } from 'vitest'
import { DIFFICULTIES, type Puzzle } from '../../shared/puzzles'
import { findCode, makePuzzleCode } from '../engine/codes'
import { upTo } from '../testing/chance'
import { endlessPuzzle } from './endless-puzzle'
import { PuzzleSolver } from './solver'

const TILES = {
  easy: { 'price-tags': upTo(7, 6) },
  medium: { 'price-tags': upTo(10, 8), 'price-tags,hearts': upTo(9, 6) },
  hard: {
    'price-tags,hearts': upTo(12, 10),
    'price-tags,late': upTo(11, 7),
    'price-tags,warmer': upTo(11, 7),
  },
}

const seedOf = (count: number) => createHash('sha256').update(String(count)).digest().readUInt32BE(0)

describe.for(DIFFICULTIES)('1,000 %s puzzles', (difficulty) => {
  let puzzles: Puzzle[]
  beforeAll(
    () => void (puzzles = upTo(1000).map((count) => endlessPuzzle(difficulty, seedOf(count)))),
    60_000,
  )

  test('have every size of every mix, and no other', () => {
    const expected = Object.entries(TILES[difficulty]).flatMap(([twists, sizes]) =>
      sizes.map((size) => `${twists} ${size}`),
    )
    expect(new Set(puzzles.map(({ twists, bound }) => `${twists} ${bound}`))).toEqual(new Set(expected))
  })

  test('seldom repeat, and each has a short code that holds it', () => {
    const codes = puzzles.map(makePuzzleCode)
    expect(new Set(codes).size).toBeGreaterThan(difficulty === 'easy' ? 800 : 980)
    expect(codes.map(findCode)).toEqual(puzzles.map((puzzle) => ({ puzzle })))
    expect(Math.max(...codes.map(({ length }) => length))).toBe(difficulty === 'easy' ? 9 : 14)
  })

  test('are all worth playing', { timeout: 60_000 }, () => {
    expect(puzzles.flatMap(faultsOf)).toEqual([])
  })
})

function faultsOf(puzzle: Puzzle): string[] {
  const { bound, twists, priceTags = [] } = puzzle
  const { par, starts, chanceOfPar } = minimax(puzzle, twists)
  const priceOf = (tile: number) => priceTags[tile - 1] ?? NaN
  const holds = {
    par: par === new PuzzleSolver(puzzle).par,
    starts: starts.length <= bound / 3,
    middle: chanceOfPar((tiles) => tiles.filter((_, at) => Math.abs(2 * at + 1 - tiles.length) <= 1)) === 0,
    cheapest:
      chanceOfPar((tiles) => tiles.filter((tile) => priceOf(tile) === Math.min(...tiles.map(priceOf)))) === 0,
    luck: chanceOfPar((tiles) => tiles) <= 0.15,
    twists:
      twists.length === 1 ||
      twists.every((only) => minimax(puzzle, [only]).starts.some((guess) => !starts.includes(guess))),
  }
  return Object.entries(holds).flatMap(([name, isTrue]) =>
    isTrue ? [] : `${makePuzzleCode(puzzle)}: ${name}`,
  )
}

/** What is possible, with one bit for each tile; and the broken hearts, or the guess before. */
type State = [possible: number, memory: number]

/** A plain minimax that shares no code with the solver. It is quick because a set of tiles is one number. */
function minimax({ bound, priceTags = [] }: Puzzle, twists: Puzzle['twists']) {
  const [isPriced, hasHearts, isLate, isWarmer] = (['price-tags', 'hearts', 'late', 'warmer'] as const).map(
    (twist) => twists.includes(twist),
  )
  const tiles = upTo(bound)
  const start: State = [2 ** bound - 1, 0]
  const priceOf = (guess: number) => (isPriced ? (priceTags[guess - 1] ?? NaN) : 1)
  const isOne = (possible: number) => (possible & (possible - 1)) === 0

  /** The wrong replies. Each mix cuts the row in two at some place, and a tile may lie on the cut. */
  function repliesTo([possible, memory]: State, guess: number): State[] {
    const rest = possible & ~(1 << (guess - 1))
    const looksBack = isLate || isWarmer
    if (looksBack && (memory === 0 || (isWarmer && memory === guess))) return [[rest, guess]]
    const cut = isLate ? memory : isWarmer ? (memory + guess) / 2 : guess
    const below = rest & ((1 << (Math.ceil(cut) - 1)) - 1)
    const above = rest & (-1 << Math.floor(cut))
    const replies: State[] = []
    if (below) replies.push([below, looksBack ? guess : memory + Number(hasHearts)])
    if (above) replies.push([above, looksBack ? guess : memory])
    if (rest ^ below ^ above) replies.push([rest ^ below ^ above, guess])
    return replies
  }

  const known = new Map<number, boolean>()
  function isWithin(state: State, score: number): boolean {
    const [possible, memory] = state
    if (hasHearts && memory === 2) return false
    if (isOne(possible)) return score >= (isPriced ? 0 : 1)
    if (score < 1) return false
    const key = (possible * 16 + memory) * 64 + score
    if (!known.has(key))
      known.set(
        key,
        tiles.some((guess) => keepsTo(state, guess, score)),
      )
    return known.get(key) === true
  }
  function keepsTo(state: State, guess: number, score: number): boolean {
    return (
      score >= priceOf(guess) &&
      repliesTo(state, guess).every((next) => isWithin(next, score - priceOf(guess)))
    )
  }
  const needs = (state: State, from = 0): number => (isWithin(state, from) ? from : needs(state, from + 1))
  const par = needs(start)

  /** As it is played: each pick, and each tie between the worst replies, is equally likely. */
  function chanceOfPar(pick: (possible: number[]) => number[], state = start, score = par): number {
    if (isOne(state[0])) return 1
    const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length
    const after = (guess: number) => {
      if (!keepsTo(state, guess, score)) return 0
      const replies = repliesTo(state, guess)
      const worst = replies.filter((one) => replies.every((other) => needs(one) >= needs(other)))
      return mean(worst.map((next) => chanceOfPar(pick, next, score - priceOf(guess))))
    }
    return mean(pick(tiles.filter((tile) => (state[0] >> (tile - 1)) & 1)).map(after))
  }

  return { par, starts: tiles.filter((guess) => keepsTo(start, guess, par)), chanceOfPar }
}
