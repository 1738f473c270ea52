/** What one guess cost, and how lucky its reply was. */
import { contains, sizeOf } from '../../shared/spans'
import { GRADE_EDGES, type ReviewRow, type Told } from '../../shared/views/coach'
import type { Grade, Measure, Turn } from '../../shared/vocabulary'
import { advance, missesAfter, type Position } from '../engine/position'
import { bestGuesses, costOf, valueOf } from './perfect-play'

export interface GradedGuess {
  /** The position in which the guess was made. */
  position: Position
  isLastGuess: boolean
  row: ReviewRow
  /** What perfect play still needed afterwards. */
  remaining: number
}

type Judgement = Pick<ReviewRow, 'cost' | 'grade' | 'best'> & { neededAfterMiss: () => number }

export function gradeGuess(
  position: Position,
  turn: Turn,
  measure: Measure,
  isLastGuess: boolean,
): GradedGuess {
  const next = advance(position, turn)
  const { neededAfterMiss, ...judged } = (isLastGuess ? judgeLast : judge)(position, turn, measure)
  const remaining = turn.reply === 'correct' ? 0 : neededAfterMiss()
  const row: ReviewRow = {
    ...turn,
    ...judged,
    before: sizeOf(position.possible),
    after: sizeOf(next.possible),
    luck: valueOf(position, measure) + judged.cost - 1 - remaining,
    ...(next.fitAll && { told: toldBy(position, next) }),
  }
  return { position, isLastGuess, row, remaining }
}

function judge(position: Position, turn: Turn, measure: Measure): Judgement {
  const cost = costOf(position, turn.guess, measure)
  const isWasted = !contains(position.possible, turn.guess) && missesAfter(position, turn.guess).length === 1
  return {
    cost,
    grade: isWasted ? 'Wasted' : gradeOf(cost),
    best: bestGuesses(position, measure),
    neededAfterMiss: () => valueOf(advance(position, turn), measure),
  }
}

/** No guess follows a last one, so what its reply tells is worth nothing. All that counts is whether it can win. */
function judgeLast(position: Position, { guess }: Turn, measure: Measure): Judgement {
  const best = position.possible
  const needed = valueOf(position, measure)
  if (!contains(best, guess)) return { cost: 1, grade: 'Wasted', best, neededAfterMiss: () => needed }

  // On average, the misses share what a perfect guess leaves to do. That makes a hit good luck and any miss bad.
  const share = measure === 'average' ? sizeOf(best) / (sizeOf(best) - 1) : 1
  return { cost: 0, grade: 'Best', best, neededAfterMiss: () => (needed - 1) * share }
}

function gradeOf(cost: number): Grade {
  return GRADE_EDGES.find(([, edge]) => cost <= edge)?.[0] ?? 'Costly'
}

function toldBy(before: Position, after: Position): Told {
  const fitAll = sizeOf(after.fitAll ?? [])
  return {
    fitAll,
    fitAllButOne: sizeOf(after.possible) - fitAll,
    caughtLie: fitAll === 0 && sizeOf(before.fitAll ?? []) > 0,
  }
}
