import type { Hint } from '../../shared/views/coach'
import type { Measure } from '../../shared/vocabulary'
import { mostLeftAfter, type Position } from '../engine/position'
import { contains, extentOf, numbersIn, sizeOf } from '../../shared/spans'
import { keepLeast, solverFor, totalAfterGuess, worstAfterGuess } from './perfect-play'

export function hint(position: Position, measure: Measure, isLastGuess = false): Hint {
  const { possible } = position
  const [least, greatest] = extentOf(possible)
  const byTotal = (guess: number): number => totalAfterGuess(position, guess)
  const byWorst = (guess: number): number => worstAfterGuess(position, guess)

  const [byMeasure, byOther] = measure === 'average' ? [byTotal, byWorst] : [byWorst, byTotal]

  const candidates = isLastGuess
    ? keepLeast(numbersIn(possible), [byMeasure])
    : solverFor(position).shortlist(position, measure)
  const guess = Math.min(
    ...keepLeast(candidates, [
      byOther,
      (candidate) => (contains(possible, candidate) ? 0 : 1),
      (candidate) => Math.abs(candidate - (least + greatest) / 2),
    ]),
  )

  return {
    guess,
    possible: sizeOf(possible),
    mostLeft: mostLeftAfter(position, guess),
    canWin: contains(possible, guess),
    isLastGuess,
    ...(position.fitAll?.length && { sureWithin: byWorst(guess) }),
  }
}
