/**
 * Makes a date's puzzle. Everyone, on every release, must get the same one, so nothing here may ever change. Nor may
 * it, or a twist's rules, use the likes of `Math.log2`, whose last digit may differ between machines.
 */
import { createHash } from 'node:crypto'
import type { ChapterId, Puzzle } from '../../shared/puzzles'
import { numbersIn } from '../../shared/spans'
import type { Span } from '../../shared/vocabulary'
import { drawItem, drawNumber, seededChance, type Chance } from '../engine/chance'
import { startOf } from './rules'
import { PuzzleSolver } from './solver'
import { anyPossible, chanceOfPar, hasFewGoodStarts, middles } from './worth-playing'

interface Recipe {
  chapter: ChapterId
  /** How many numbers are in play, and how many are not. */
  inPlay: Span
  leftOut: Span
  variants?: readonly Partial<Puzzle>[]
  /** The highest par. */
  par: number
  /** The highest chance that picking at random reaches par. */
  luck: number
}

const HEARTS = [2, 3].map((hearts) => ({ hearts }))
const PRICES = [1, 2, 3].flatMap((high) =>
  [1, 2, 3].filter((low) => low !== high).map((low) => ({ prices: { high, low } })),
)

/** From Monday. */
const WEEK: readonly Recipe[] = [
  { chapter: 'gaps', inPlay: [12, 15], leftOut: [12, 25], par: 4, luck: 0.15 },
  { chapter: 'hearts', inPlay: [9, 25], leftOut: [1, 4], variants: HEARTS, par: 6, luck: 0.12 },
  { chapter: 'coins', inPlay: [10, 24], leftOut: [1, 4], variants: PRICES, par: 9, luck: 0.1 },
  { chapter: 'bands', inPlay: [6, 7], leftOut: [18, 33], par: 2, luck: 0.08 },
  { chapter: 'warmer', inPlay: [9, 10], leftOut: [1, 8], par: 4, luck: 0.06 },
  { chapter: 'late', inPlay: [11, 20], leftOut: [1, 4], par: 6, luck: 0.04 },
  { chapter: 'runaway', inPlay: [4, 7], leftOut: [3, 6], par: 8, luck: 0.02 },
]

/** The numbers in play add up to the week's number, modulo this, so no puzzle repeats within as many weeks. */
const WEEKS_APART = 13
const DAY_MS = 24 * 60 * 60 * 1000
const A_MONDAY = Date.parse('0001-01-01')

function dayAndRecipe(date: string): [number, Recipe] {
  const day = (Date.parse(date) - A_MONDAY) / DAY_MS
  const recipe = WEEK[day % 7]
  if (!recipe) throw new RangeError(`${date} has no puzzle`)
  return [day, recipe]
}

/** Known at once, while the puzzle itself takes a search. */
export function dailyChapter(date: string): ChapterId {
  return dayAndRecipe(date)[1].chapter
}

export function dailyPuzzle(date: string): Puzzle {
  const [day, recipe] = dayAndRecipe(date)
  const chance = seededChance(createHash('sha256').update(`hilo-puzzle:${date}`).digest().readUInt32BE(0))
  for (;;) {
    const puzzle = draw(recipe, chance)
    const sum = puzzle.among.reduce((total, number) => total + number)
    if ((sum - Math.floor(day / 7)) % WEEKS_APART === 0 && isWorthPlaying(puzzle, recipe)) return puzzle
  }
}

function draw(
  { chapter, inPlay, leftOut, variants = [{}] }: Recipe,
  chance: Chance,
): Puzzle & { among: number[] } {
  const size = drawNumber([inPlay], chance)
  const bound = size + drawNumber([leftOut], chance)
  const among = numbersIn([[1, bound]])
  while (among.length > size) among.splice(chance(among.length), 1)
  return { ...drawItem(variants, chance), twists: [chapter], bound, among }
}

function isWorthPlaying(puzzle: Puzzle, recipe: Recipe): boolean {
  const solver = new PuzzleSolver(puzzle)
  return (
    solver.isWithin(startOf(puzzle), recipe.par) &&
    hasFewGoodStarts(solver) &&
    (recipe.chapter === 'gaps' || chanceOfPar(solver, middles) === 0) &&
    chanceOfPar(solver, anyPossible) <= recipe.luck
  )
}
