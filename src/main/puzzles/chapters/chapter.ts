import type { Clue, Level, PuzzleTurn } from '../../../shared/puzzles'

/** All that the replies so far have shown. */
export interface PuzzlePosition {
  /** In order. */
  possible: readonly number[]
  /** The one value that a chapter may remember, such as the hearts left or the guess before. 0 is none. */
  memory: number
}

/** A chapter's levels and all of its rules. What it leaves out is as in HiLo. */
export interface Chapter {
  levels: readonly Omit<Level, 'chapter'>[]
  /** The true reply to a wrong guess. */
  reply: (guess: number, secret: number, memory: number) => Clue
  /** What follows a wrong guess, given the numbers that fit its reply. Null loses the level. */
  after?: (turn: PuzzleTurn, fitting: PuzzlePosition, level: Level) => PuzzlePosition | null
  /** What a guess adds to the score, where that is not 1. A wrong one must add something. */
  cost?: (turn: PuzzleTurn, level: Level) => number
  /** The same for positions that play alike, which are then solved only once. */
  shape: (position: PuzzlePosition, level: Level) => string | number
  /** A score that cannot be bettered, which spares the solver from trying. */
  floor?: (position: PuzzlePosition) => number
  /** Whether the player is shown how a guess would sort the possible numbers, before making it. */
  previews?: (position: PuzzlePosition) => boolean
}

export function highOrLow(guess: number, secret: number): Clue {
  return guess > secret ? 'high' : 'low'
}
