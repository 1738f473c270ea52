import type { Twist } from './twist'

/** Wrong guesses cost coins, and the right one is free. */
export const coins: Twist = {
  levels: [
    { bound: 4, prices: { high: 2, low: 1 } },
    { bound: 12, prices: { high: 2, low: 1 } },
    { bound: 33, prices: { high: 1, low: 2 } },
    { bound: 18, prices: { high: 3, low: 1 } },
    { bound: 10, prices: 'toll' },
    { bound: 20, prices: 'toll' },
  ],
  cost({ guess, reply }, { prices = 'toll' }) {
    if (reply !== 'high' && reply !== 'low') return 0
    return prices === 'toll' ? guess : prices[reply]
  },
  alone: { shape: ({ possible }, { prices }) => (prices === 'toll' ? possible.join() : possible.length) },
}
