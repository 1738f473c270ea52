import type { Measure } from '../../../shared/vocabulary'
import type { Piece } from './bite'

/**
 * A plan cuts runs into pieces and tries them in some order. Which plan is best for a run depends on the other runs, so
 * a planner sums up, as `Plans`, all that a run could offer them.
 */
export interface Planner<Plans> {
  measure: Measure
  /** For no numbers at all. */
  none: Plans
  /** For a piece, and then what biting it leaves. */
  withPiece: (piece: Piece, rest: Plans) => Plans
  /** For two sets of runs that take turns. */
  together: (these: Plans, those: Plans) => Plans
  /** For a free choice among ways to play the same numbers. */
  bestOf: (ways: Plans[]) => Plans
  /** The least total, or the best worst case, when two sets of runs take turns and no other number is possible. */
  score: (these: Plans, those: Plans) => number
}
