import type { Twist } from './twist'

/** Only some numbers are in play. */
export const gaps: Twist = {
  levels: [
    { bound: 10, among: [1, 2, 9] },
    { bound: 20, among: [2, 3, 4, 5, 12, 16, 19] },
    { bound: 64, among: [1, 2, 4, 8, 16, 32, 64] },
    { bound: 50, among: [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47] },
    { bound: 60, among: [3, 11, 24, 37, 44, 47, 49, 50, 52, 53, 55, 56, 57, 59, 60] },
    {
      bound: 100,
      among: [
        1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 30, 40, 50, 60, 70,
        80, 90, 100,
      ],
    },
  ],
  alone: { shape: ({ possible }) => possible.length },
}
