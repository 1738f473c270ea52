/** A guess bites the numbers that it sees out of a run. If the secret is in that piece, the search finishes it. */
import { numbersIn } from '../../../shared/spans'
import type { Measure } from '../../../shared/vocabulary'
import { memo } from '../../../shared/memo'
import { groupsAround, REACH, SIGHT } from './bands'
import { SCORINGS } from './scoring'
import { groupScore } from './search'

export interface Piece {
  width: number
  /** The score of the guess if the piece were all that is possible. */
  score: number
}

export interface Bite {
  piece: Piece
  /** The lengths of the runs that an icy reply leaves on either side. */
  below: number
  above: number
}

const PIECES = { average: memo<number, Piece>(), 'worst-case': memo<number, Piece>() }

/** The run is 1 to `length`, and the guess is in it or within reach of it. */
export function bite(length: number, guess: number, measure: Measure): Bite {
  const [from, to] = [Math.max(1, guess - REACH), Math.min(length, guess + REACH)]
  return { piece: pieceOf(from - guess, to - guess, measure), below: from - 1, above: length - to }
}

/** The piece from `from` to `to`, with the guess at 0. */
function pieceOf(from: number, to: number, measure: Measure): Piece {
  return PIECES[measure](from * SIGHT + to, () => {
    const { base, add } = SCORINGS[measure]
    const numbers = numbersIn([[from, to]])
    const scores = groupsAround(0, numbers).map((group) => groupScore(group, measure))
    return { width: numbers.length, score: scores.reduce(add, base(numbers.length)) }
  })
}
