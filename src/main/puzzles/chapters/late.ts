import type { Chapter } from './chapter'

/** High or low is told only after the next guess. It remembers the guess that is waiting. */
export const late: Chapter = {
  levels: [{ bound: 4 }, { bound: 7 }, { bound: 11 }, { bound: 12 }, { bound: 20 }, { bound: 33 }],
  reply: (_guess, secret, waiting) => (waiting === 0 ? 'wrong' : waiting > secret ? 'was-high' : 'was-low'),
  after: ({ guess }, { possible }) => ({ possible, memory: guess }),
  // Only the sizes of the waiting guess's two sides matter, and not which is which.
  shape({ possible, memory }) {
    const below = possible.filter((number) => number < memory).length
    return `${possible.length} ${Math.min(below, possible.length - below)}`
  },
}
