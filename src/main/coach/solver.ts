import type { Measure } from '../../shared/vocabulary'
import type { Position } from '../engine/position'
import type { Spans } from '../../shared/spans'

/** Perfect play for one rule set. Every figure is a whole number, so ties are exact. */
export interface Solver {
  /** What to advise after a guess that could have left more numbers than the best one. */
  unevenSplit: 'aim-for-middle' | 'small-groups'
  /** The fewest guesses still needed, summed over the possible numbers. */
  total: (position: Position) => number
  /** The fewest guesses that are sure to be enough. */
  worst: (position: Position) => number
  /** Every guess that loses nothing by the measure. */
  bestGuesses: (position: Position, measure: Measure) => Spans
  /** A few of the best guesses, among which is the one to hint. */
  shortlist: (position: Position, measure: Measure) => number[]
}
