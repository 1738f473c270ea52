import type { BandView } from '../../../shared/views/play'
import type { RuleSet } from './rule-set'

export const BAND_DISTANCES: readonly BandView[] = [
  { band: 'scalding-hot', nearest: 1, farthest: 1 },
  { band: 'extremely-warm', nearest: 2, farthest: 2 },
  { band: 'very-warm', nearest: 3, farthest: 3 },
  { band: 'warm', nearest: 4, farthest: 5 },
  { band: 'cold', nearest: 6, farthest: 8 },
  { band: 'very-cold', nearest: 9, farthest: 13 },
  { band: 'extremely-cold', nearest: 14, farthest: 20 },
  { band: 'icy', nearest: 21, farthest: Infinity },
]

export const hotCold: RuleSet = {
  marksVersion: 2,
  misses: BAND_DISTANCES.map(({ band, nearest, farthest }) => ({
    reply: band,
    secrets: (guess) => [
      [guess - farthest, guess - nearest],
      [guess + nearest, guess + farthest],
    ],
  })),
  // Linear, not logarithmic: an icy reply rules out 41 numbers at most.
  allowance: (bound) => Math.max(8, Math.ceil(bound / 30) + 5),
  tellsSide: false,
  hasClosedForm: false,
}
