import type { Twist } from './twist'

/** A wrong guess costs what its tile's tag says, and the right one is free. */
export const priceTags: Twist = {
  levels: [
    [3, 1],
    [1, 5, 2],
    [3, 2, 5, 3, 5],
    [5, 1, 1, 5, 3, 2, 5],
    [5, 5, 4, 4, 3, 2, 1, 3, 2],
    [3, 1, 1, 5, 3, 3, 3, 4, 3, 2, 3],
  ].map((priceTags) => ({ bound: priceTags.length, priceTags })),
  cost: ({ guess, reply }, { priceTags }) => (reply === 'correct' ? 0 : (priceTags?.[guess - 1] ?? 1)),
}
