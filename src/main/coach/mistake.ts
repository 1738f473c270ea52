import { contains, extentOf } from '../../shared/spans'
import type { Hint, Mistake } from '../../shared/views/coach'
import type { Measure } from '../../shared/vocabulary'
import { mostLeftAfter } from '../engine/position'
import type { GradedGuess } from './grade-guess'
import { hint } from './hint'
import { solverFor } from './perfect-play'

/** Explains a guess that was not a best one. `row` is its place in the review. */
export function mistakeIn(graded: GradedGuess, row: number, measure: Measure): Mistake {
  const { position, isLastGuess } = graded
  const { guess } = graded.row
  const better = hint(position, measure, isLastGuess)
  const mostLeft = mostLeftAfter(position, guess)
  return {
    kind: reasonFor(graded, mostLeft, better),
    row,
    guess,
    hasWon: graded.row.reply === 'correct',
    mostLeft,
    range: extentOf(position.possible),
    better,
  }
}

/** The plainest reason that is true. */
function reasonFor(
  { position, isLastGuess, row }: GradedGuess,
  mostLeft: number,
  better: Hint,
): Mistake['kind'] {
  if (better.possible === 1) return 'only-one-left'
  if (isLastGuess) return 'last-guess'
  if (row.grade === 'Wasted') return 'use-replies'
  if (better.sureWithin) return 'allow-for-lie'
  if (better.mostLeft < mostLeft) return solverFor(position).unevenSplit
  return better.canWin && !contains(position.possible, row.guess) ? 'could-not-win' : 'think-ahead'
}
