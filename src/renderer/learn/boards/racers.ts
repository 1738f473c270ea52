import type { Spans } from '../../../shared/spans'
import type { Racer, RacerId } from '../../../shared/views/learn-boards'

export const RACER_TONES: Record<RacerId, string> = { 'one-by-one': 'violet', halving: 'accent' }

/** The numbers that a racer has still to search after so many guesses. */
export function leftAfter({ guesses, hops }: Racer, count: number, size: number): Spans {
  return count === guesses ? [] : (hops[count - 1]?.left ?? [[1, size]])
}
