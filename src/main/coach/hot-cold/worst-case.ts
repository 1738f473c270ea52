/**
 * Plans for the best worst case. Any piece is finished within four more guesses, so only the last four turns before a
 * deadline are choosy: the last can take a piece that needs 1 guess, the one before a piece that needs 2, and so on.
 */
import { binaryDigits } from '../high-low-solver'
import type { Planner } from './runs'

const LATE_TURNS = 4

/** Every set of late turns, as bits. The lowest bit is the last turn. */
const TURN_SETS = Array.from({ length: 2 ** LATE_TURNS }, (_, turns) => turns)

/** For each set of late turns that the runs are given, the fewest early turns that they need as well. */
export type EarlyTurns = readonly number[]

export const worstCase: Planner<EarlyTurns> = {
  measure: 'worst-case',
  none: TURN_SETS.map(() => 0),

  withPiece: ({ score }, rest) =>
    TURN_SETS.map((turns) => {
      // If the piece takes the first of the late turns, no early turn can follow it.
      const guessesLeft = binaryDigits(turns)
      const fitsLate = score <= guessesLeft && needs(rest, turns - (1 << (guessesLeft - 1))) === 0
      return fitsLate ? 0 : 1 + needs(rest, turns)
    }),

  together: (these, those) =>
    TURN_SETS.map((turns) => {
      let fewest = needs(these, 0) + needs(those, turns)
      // Counts down through the subsets of the turns.
      for (let some = turns; some > 0; some = (some - 1) & turns)
        fewest = Math.min(fewest, needs(these, some) + needs(those, turns - some))
      return fewest
    }),

  bestOf: (ways) =>
    ways.reduce((best, way) => best.map((fewest, turns) => Math.min(fewest, needs(way, turns)))),

  score(these, those) {
    const plans = worstCase.together(these, those)
    for (let last = 0; last < LATE_TURNS; last++) if (needs(plans, 2 ** last - 1) === 0) return last
    return LATE_TURNS + needs(plans, TURN_SETS.length - 1)
  },
}

function needs(plans: EarlyTurns, lateTurns: number): number {
  return plans[lateTurns] ?? 0
}
