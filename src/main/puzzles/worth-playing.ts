/** Tests of whether a puzzle takes thought. The daily puzzles depend on them, so their results may never change. */
import { branchesOf, shortcutsOf, startOf, type Branch } from './rules'
import type { PuzzleSolver } from './solver'

/** The guesses that a player without a plan chooses among. */
type Habit = (possible: readonly number[]) => readonly number[]

export const anyPossible: Habit = (possible) => possible

export const middles: Habit = (possible) =>
  possible.slice(Math.floor((possible.length - 1) / 2), Math.floor(possible.length / 2) + 1)

/** Whether at most a third of the numbers in play keep par as a first guess. */
export function hasFewGoodStarts(solver: PuzzleSolver): boolean {
  const { possible } = startOf(solver.puzzle)
  return possible.filter((guess) => solver.keepsPar(guess)).length <= possible.length / 3
}

/** For a player who picks at random among some guesses, and whom every tie between replies favours. */
export function chanceOfPar(solver: PuzzleSolver, habit: Habit): number {
  const { puzzle } = solver
  const { shape } = shortcutsOf(puzzle)
  const chances = new Map<string, number>()

  function chanceFrom(now: Branch['next'], score: number): number {
    if (typeof now === 'string') return 1
    const key = `${shape(now, puzzle)} ${score}`
    let chance = chances.get(key)
    if (chance === undefined) {
      const each = habit(now.possible).map((guess) => chanceAfter(branchesOf(puzzle, now, guess), score))
      chance = each.reduce((sum, one) => sum + one) / each.length
      chances.set(key, chance)
    }
    return chance
  }

  function chanceAfter(branches: Branch[], score: number): number {
    if (!solver.areWithin(branches, score)) return 0
    return Math.max(...solver.worstOf(branches).map(({ cost, next }) => chanceFrom(next, score - cost)))
  }

  return chanceFrom(startOf(puzzle), solver.par)
}
