import type { Twist } from './twist'

/** A guess is only compared with the one before. */
export const warmer: Twist = {
  levels: [{ bound: 4 }, { bound: 5 }, { bound: 9 }, { bound: 10 }, { bound: 18 }, { bound: 20 }],
  reply(guess, secret, before) {
    if (before === 0) return 'wrong'
    const gain = Math.abs(before - secret) - Math.abs(guess - secret)
    return gain > 0 ? 'warmer' : gain < 0 ? 'colder' : 'as-far'
  },
  after: ({ guess }, fitting) => ({ ...fitting, lastGuess: guess }),
  previews: ({ lastGuess }) => lastGuess > 0,
  alone: {
    // One number is guessed at once, wherever the guess before was.
    shape: ({ possible, lastGuess }) => (possible.length === 1 ? 1 : `${possible.join()} ${lastGuess}`),
    // A guess settles itself and the number on the cut, and leaves two sides: 1, 4, 10, 22 numbers at most.
    floor({ possible }) {
      let guesses = 1
      for (let most = 1; most < possible.length; most = 2 * most + 2) guesses++
      return guesses
    },
  },
}
