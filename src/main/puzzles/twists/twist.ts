import type { Clue, Puzzle, PuzzleTurn } from '../../../shared/puzzles'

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
  /** A score that cannot be bettered, which spares the solver from trying. */
  floor: (position: PuzzlePosition) => number
}
