/** Each twist's levels, and its part of the rules. */
import type { Clue, Puzzle, PuzzleTurn, TwistId } from '../../shared/puzzles'
import { BAND_DISTANCES } from '../../shared/vocabulary'

/** All that the replies so far have shown. */
export interface PuzzlePosition {
  /** In order. */
  possible: readonly number[]
  brokenHearts: number
  /** The guess before, where a twist looks back at it. 0 is none. */
  lastGuess: number
}

/**
 * A twist's part of the rules. What no twist of a puzzle says is as in HiLo. Twists combine as long as only one of
 * them gives the reply, and only one the cost.
 */
export interface Twist {
  /** The chapter that teaches it. */
  levels: readonly Omit<Puzzle, 'twists'>[]
  /** The true reply to a wrong guess. */
  reply?: (guess: number, secret: number, lastGuess: number) => Clue
  /** What a guess adds to the score, where that is not 1. A wrong one must add something. */
  cost?: (turn: PuzzleTurn, puzzle: Puzzle) => number
  /** What follows a wrong guess, given the numbers that fit its reply. Null loses the puzzle. */
  after?: (turn: PuzzleTurn, fitting: PuzzlePosition, puzzle: Puzzle) => PuzzlePosition | null
  /** Whether the player is shown how a guess would sort the possible numbers, before making it. */
  previews?: (position: PuzzlePosition) => boolean
  /** Shortcuts for the solver, which hold only while this is the puzzle's one twist. */
  alone?: Partial<Shortcuts>
}

export interface Shortcuts {
  /** The same for positions that play alike, which are then solved only once. */
  shape: (position: PuzzlePosition, puzzle: Puzzle) => string | number
  /** A score that cannot be bettered with two or more numbers left, which spares the solver from trying. */
  floor: (position: PuzzlePosition) => number
}

export const TWISTS: Record<TwistId, Twist> = {
  /** Only some numbers are in play. */
  gaps: {
    levels: [
      { bound: 10, among: [1, 2, 9] },
      { bound: 20, among: [2, 3, 4, 5, 12, 16, 19] },
      { bound: 64, among: [1, 2, 4, 8, 16, 32, 64] },
      { bound: 50, among: [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47] },
      { bound: 60, among: [3, 11, 24, 37, 44, 47, 49, 50, 52, 53, 55, 56, 57, 59, 60] },
      {
        bound: 100,
        among: [
          1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 30, 40, 50, 60,
          70, 80, 90, 100,
        ],
      },
    ],
    alone: { shape: ({ possible }) => possible.length },
  },
  /** Too high costs a heart, and the last heart costs the puzzle. */
  hearts: {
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
  },
  /** Wrong guesses cost coins, and the right one is free. */
  coins: {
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
  },
  /** One shot: the reply is Hot/Cold's band, and par leaves one guess to tell all the numbers apart. */
  bands: {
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
    alone: { floor: () => 2 },
  },
  /** A guess is only compared with the one before. */
  warmer: {
    levels: [{ bound: 4 }, { bound: 5 }, { bound: 9 }, { bound: 10 }, { bound: 18 }, { bound: 20 }],
    reply(guess, secret, before) {
      if (before === 0) return 'wrong'
      const gain = Math.abs(before - secret) - Math.abs(guess - secret)
      return gain > 0 ? 'warmer' : gain < 0 ? 'colder' : 'as-far'
    },
    after: ({ guess }, { possible, brokenHearts }) => ({ possible, brokenHearts, lastGuess: guess }),
    previews: ({ lastGuess }) => lastGuess > 0,
    alone: {
      // A guess settles itself and the number on the cut, and leaves two sides: 1, 4, 10, 22 numbers at most.
      floor({ possible }) {
        let guesses = 1
        for (let most = 1; most < possible.length; most = 2 * most + 2) guesses++
        return guesses
      },
    },
  },
  /** High or low is told only after the next guess. */
  late: {
    levels: [{ bound: 4 }, { bound: 7 }, { bound: 11 }, { bound: 12 }, { bound: 20 }, { bound: 33 }],
    reply: (_guess, secret, waiting) => (waiting === 0 ? 'wrong' : waiting > secret ? 'was-high' : 'was-low'),
    after: ({ guess }, { possible, brokenHearts }) => ({ possible, brokenHearts, lastGuess: guess }),
    alone: {
      // Only the sizes of the waiting guess's two sides matter, and not which is which.
      shape({ possible, lastGuess }) {
        const below = possible.filter((number) => number < lastGuess).length
        return `${possible.length} ${Math.min(below, possible.length - below)}`
      },
    },
  },
  /** After each wrong guess the number must hop one place up or down. */
  runaway: {
    levels: [{ bound: 3 }, { bound: 4 }, { bound: 5 }, { bound: 7 }, { bound: 9 }, { bound: 15 }],
    after(_turn, fitting, { bound }) {
      const landings: number[] = []
      for (const number of fitting.possible)
        for (const landing of [number - 1, number + 1])
          if (landing >= 1 && landing <= bound && !landings.includes(landing)) landings.push(landing)
      return { ...fitting, possible: landings.sort((a, b) => a - b) }
    },
    alone: { floor: () => 2 },
  },
  /** A wrong guess costs what its tile's tag says, and the right one is free. */
  'price-tags': {
    levels: [
      [3, 1],
      [1, 5, 2],
      [3, 2, 5, 3, 5],
      [5, 1, 1, 5, 3, 2, 5],
      [5, 5, 4, 4, 3, 2, 1, 3, 2],
      [3, 1, 1, 5, 3, 3, 3, 4, 3, 2, 3],
    ].map((priceTags) => ({ bound: priceTags.length, priceTags })),
    cost: ({ guess, reply }, { priceTags }) => (reply === 'correct' ? 0 : (priceTags?.[guess - 1] ?? 1)),
  },
}
