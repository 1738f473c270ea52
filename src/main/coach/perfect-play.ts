import type { PerfectPlay } from '../../shared/views/coach'
import type { Measure, Reply, RuleSetId } from '../../shared/vocabulary'
import { missesAfter, type Position } from '../engine/position'
import { sizeOf, type Spans } from '../../shared/spans'
import { highLowSolver } from './high-low-solver'
import { hotColdSolver } from './hot-cold/solver'
import { liarSolver } from './liar/solver'
import type { Solver } from './solver'

const SOLVERS: Record<RuleSetId, Solver> = { 'high-low': highLowSolver, 'hot-cold': hotColdSolver }

export function solverFor({ rules, fitAll }: Position): Solver {
  return fitAll ? liarSolver : SOLVERS[rules]
}

export function bestGuesses(position: Position, measure: Measure): Spans {
  return solverFor(position).bestGuesses(position, measure)
}

export function totalOf(position: Position): number {
  return solverFor(position).total(position)
}

export function worstOf(position: Position): number {
  return solverFor(position).worst(position)
}

/** The guesses still needed with perfect play. */
export function valueOf(position: Position, measure: Measure): number {
  return measure === 'average' ? totalOf(position) / sizeOf(position.possible) : worstOf(position)
}

export function totalAfterGuess(position: Position, guess: number): number {
  return missesAfter(position, guess).reduce(
    (sum, { left }) => sum + totalOf(left),
    sizeOf(position.possible),
  )
}

export function worstAfterGuess(position: Position, guess: number): number {
  return 1 + Math.max(0, ...missesAfter(position, guess).map(({ left }) => worstOf(left)))
}

/** What a guess adds to the guesses still needed. Subtracting before dividing keeps grade edges exact. */
export function costOf(position: Position, guess: number, measure: Measure): number {
  if (measure === 'worst-case') return worstAfterGuess(position, guess) - worstOf(position)
  return (totalAfterGuess(position, guess) - totalOf(position)) / sizeOf(position.possible)
}

export function perfectPlay(position: Position): PerfectPlay {
  return { mean: position.fitAll ? null : valueOf(position, 'average'), par: worstOf(position) }
}

/** The truthful replies that leave the most work: what the Devious chooser picks from. */
export function hardestReplies(position: Position, guess: number): Reply[] {
  const hardest = keepLeast(missesAfter(position, guess), [
    ({ left }) => -worstOf(left),
    ({ left }) => -totalOf(left),
  ])
  return hardest.length > 0 ? hardest.map(({ reply }) => reply) : ['correct']
}

/** The items that rank first. A later criterion is worked out only for those that tie on the earlier ones. */
export function keepLeast<Item>(items: Item[], criteria: ((item: Item) => number)[]): Item[] {
  return criteria.reduce((tied, criterion) => {
    if (tied.length <= 1) return tied
    const scores = tied.map(criterion)
    const least = Math.min(...scores)
    return tied.filter((_, index) => scores[index] === least)
  }, items)
}
