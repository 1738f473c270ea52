import type { Twist } from './twist'

/** High or low is told only after the next guess. */
export const late: Twist = {
  levels: [{ bound: 4 }, { bound: 7 }, { bound: 11 }, { bound: 12 }, { bound: 20 }, { bound: 33 }],
  reply: (_guess, secret, waiting) => (waiting === 0 ? 'wrong' : waiting > secret ? 'was-high' : 'was-low'),
  after: ({ guess }, fitting) => ({ ...fitting, lastGuess: guess }),
  alone: {
    // Only the sizes of the waiting guess's two sides matter, and not which is which.
    shape({ possible, lastGuess }) {
      const below = possible.filter((number) => number < lastGuess).length
      return `${possible.length} ${Math.min(below, possible.length - below)}`
    },
  },
}
