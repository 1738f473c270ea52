import type { Twist } from './twist'

/** Too high costs a heart, and the last heart costs the puzzle. */
export const hearts: Twist = {
  levels: [
    { bound: 4, hearts: 1 },
    { bound: 6, hearts: 2 },
    { bound: 10, hearts: 2 },
    { bound: 21, hearts: 2 },
    { bound: 25, hearts: 3 },
    { bound: 41, hearts: 3 },
  ],
  after({ reply }, fitting, puzzle) {
    const brokenHearts = fitting.brokenHearts + (reply === 'high' ? 1 : 0)
    return brokenHearts === puzzle.hearts ? null : { ...fitting, brokenHearts }
  },
  alone: { shape: ({ possible, brokenHearts }) => `${possible.length} ${brokenHearts}` },
}
