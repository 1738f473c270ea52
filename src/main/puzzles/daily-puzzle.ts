/**
 * Makes a date's puzzle. Everyone, on every release, must get the same one, so nothing here may ever change. Nor may
 * it, or a chapter's rules, use the likes of `Math.log2`, whose last digit may differ between machines.
 */
import { createHash } from 'node:crypto'
import type { ChapterId, Level } from '../../shared/puzzles'
import { numbersIn } from '../../shared/spans'
import type { Span } from '../../shared/vocabulary'
import { drawItem, drawNumber, type Chance } from '../engine/chance'
import { branchesOf, CHAPTER_RULES, startOf, type Branch } from './rules'
import { PuzzleSolver } from './solver'

interface Recipe {
  chapter: ChapterId
  /** How many numbers are in play, and how many are not. */
  inPlay: Span
  leftOut: Span
  twists?: readonly Partial<Level>[]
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
  { chapter: 'hearts', inPlay: [9, 25], leftOut: [1, 4], twists: HEARTS, par: 6, luck: 0.12 },
  { chapter: 'coins', inPlay: [10, 24], leftOut: [1, 4], twists: PRICES, par: 9, luck: 0.1 },
  { chapter: 'bands', inPlay: [6, 7], leftOut: [18, 33], par: 2, luck: 0.08 },
  { chapter: 'warmer', inPlay: [9, 10], leftOut: [1, 8], par: 4, luck: 0.06 },
  { chapter: 'late', inPlay: [11, 20], leftOut: [1, 4], par: 6, luck: 0.04 },
  { chapter: 'runaway', inPlay: [4, 7], leftOut: [3, 6], par: 8, luck: 0.02 },
]

/** The numbers in play add up to the week's number, modulo this, so no puzzle repeats within as many weeks. */
const WEEKS_APART = 13
const DAY_MS = 24 * 60 * 60 * 1000
const A_MONDAY = Date.parse('0001-01-01')

export function dailyPuzzle(date: string): Level {
  const day = (Date.parse(date) - A_MONDAY) / DAY_MS
  const recipe = WEEK[day % 7]
  if (!recipe) throw new RangeError(`${date} has no puzzle`)
  const chance = chanceOf(date)
  for (;;) {
    const level = draw(recipe, chance)
    const sum = level.among.reduce((total, number) => total + number)
    if ((sum - Math.floor(day / 7)) % WEEKS_APART === 0 && isWorthPlaying(level, recipe)) return level
  }
}

/** A linear congruential generator, seeded from the date. */
function chanceOf(date: string): Chance {
  let state = createHash('sha256').update(`hilo-puzzle:${date}`).digest().readUInt32BE(0)
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return Math.floor((state / 2 ** 32) * count)
  }
}

function draw(
  { chapter, inPlay, leftOut, twists = [{}] }: Recipe,
  chance: Chance,
): Level & { among: number[] } {
  const size = drawNumber([inPlay], chance)
  const bound = size + drawNumber([leftOut], chance)
  const among = numbersIn([[1, bound]])
  while (among.length > size) among.splice(chance(among.length), 1)
  return { ...drawItem(twists, chance), chapter, bound, among }
}

function isWorthPlaying(level: Level, recipe: Recipe): boolean {
  const solver = new PuzzleSolver(level)
  const start = startOf(level)
  if (!solver.isWithin(start, recipe.par)) return false
  const par = solver.needs(start)
  const goodStarts = start.possible.filter((guess) => solver.areWithin(branchesOf(level, start, guess), par))
  return (
    goodStarts.length <= start.possible.length / 3 &&
    (level.chapter === 'gaps' || chanceOfPar(solver, middlesOf) === 0) &&
    chanceOfPar(solver, (possible) => possible) <= recipe.luck
  )
}

function middlesOf(possible: readonly number[]): readonly number[] {
  return possible.slice(Math.floor((possible.length - 1) / 2), Math.floor(possible.length / 2) + 1)
}

/** For a player who picks at random among some guesses, and whom every tie between replies favours. */
function chanceOfPar(solver: PuzzleSolver, pickable: typeof middlesOf): number {
  const { level } = solver
  const chances = new Map<string, number>()

  function chanceFrom(now: Branch['next'], score: number): number {
    if (typeof now === 'string') return 1
    const key = `${CHAPTER_RULES[level.chapter].shape(now, level)} ${score}`
    let chance = chances.get(key)
    if (chance === undefined) {
      const each = pickable(now.possible).map((guess) => chanceAfter(branchesOf(level, now, guess), score))
      chance = each.reduce((sum, one) => sum + one) / each.length
      chances.set(key, chance)
    }
    return chance
  }

  function chanceAfter(branches: Branch[], score: number): number {
    if (!solver.areWithin(branches, score)) return 0
    return Math.max(...solver.worstOf(branches).map(({ cost, next }) => chanceFrom(next, score - cost)))
  }

  return chanceFrom(startOf(level), solver.needs(startOf(level)))
}
