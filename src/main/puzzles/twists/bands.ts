import { BAND_DISTANCES } from '../../engine/rules/hot-cold'
import type { Twist } from './twist'

/** One shot: the reply is Hot/Cold's band, and par leaves one guess to tell all the numbers apart. */
export const bands: Twist = {
  levels: [
    { bound: 10, among: [1, 3, 4, 10] },
    { bound: 15, among: [1, 2, 3, 14, 15] },
    { bound: 20, among: [2, 6, 16, 18, 19, 20] },
    { bound: 30, among: [2, 7, 16, 22, 23, 26, 30], previewIsHint: true },
    { bound: 40, among: [5, 12, 17, 21, 22, 24, 26, 27], previewIsHint: true },
    { bound: 50, among: [8, 14, 21, 24, 25, 27, 34, 44], previewIsHint: true },
  ],
  reply: (guess, secret) =>
    BAND_DISTANCES.find(({ farthest }) => Math.abs(guess - secret) <= farthest)?.band ?? 'icy',
  previews: () => true,
  alone: { floor: ({ possible }) => Math.min(possible.length, 2) },
}
