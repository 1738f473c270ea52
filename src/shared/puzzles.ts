/** The nouns of Puzzles that the main process and the window have in common. */
import { BANDS } from './vocabulary'

/** In the order of the ladder. Set codes rely on it, so a new one goes last. */
export const CHAPTERS = ['gaps', 'hearts', 'coins', 'bands', 'warmer', 'late', 'runaway'] as const
export type ChapterId = (typeof CHAPTERS)[number]

export const LEVELS_IN_CHAPTER = 6
export const MOST_STARS = 3
/** What par earns even with help. A daily puzzle counts as solved from here. */
export const PAR_STARS = 2
/** A try ends after this many guesses. */
export const MOST_GUESSES = 100

/** A level of the ladder. Its number counts from 1. */
export interface Rung {
  chapter: ChapterId
  number: number
}

/** A level, as in `hearts-3`, or the date of a daily puzzle. */
export type PuzzleId = string

export function levelId({ chapter, number }: Rung): PuzzleId {
  return `${chapter}-${number}`
}

export function rungsOf(chapter: ChapterId): Rung[] {
  return Array.from({ length: LEVELS_IN_CHAPTER }, (_, index) => ({ chapter, number: index + 1 }))
}

export const RUNGS = CHAPTERS.flatMap(rungsOf)

/** Undefined for a daily puzzle. */
export function rungOf(puzzle: PuzzleId): Rung | undefined {
  return RUNGS.find((rung) => levelId(rung) === puzzle)
}

/** `wrong` says no more than that. `was-low` and `was-high` speak of the guess before. */
export const CLUES = [
  'correct',
  'low',
  'high',
  ...BANDS,
  'wrong',
  'warmer',
  'colder',
  'as-far',
  'was-low',
  'was-high',
] as const
export type Clue = (typeof CLUES)[number]

export interface PuzzleTurn {
  guess: number
  reply: Clue
}

/** All that makes one puzzle differ from another. */
export interface Level {
  chapter: ChapterId
  bound: number
  /** The numbers in play, in order, where that is not all of them. */
  among?: readonly number[]
  hearts?: number
  /** What a wrong guess costs in coins. With `toll`, it costs its own number. */
  prices?: { high: number; low: number } | 'toll'
}
