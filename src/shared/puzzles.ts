/** The nouns of Puzzles that the main process and the window have in common. */
import { BANDS } from './vocabulary'

/** In the order of the ladder. Set codes rely on it, so a new one goes last. */
export const CHAPTERS = [
  'gaps',
  'hearts',
  'coins',
  'bands',
  'warmer',
  'late',
  'runaway',
  'price-tags',
] as const
export type ChapterId = (typeof CHAPTERS)[number]
/** A twist has the name of the chapter that teaches it. */
export type TwistId = ChapterId

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

export const LEVELS_IN_CHAPTER = 6
export const MOST_STARS = 3
/** What par earns even with help. A daily puzzle counts as solved from here. */
export const PAR_STARS = 2
/** A try ends after this many guesses. */
export const MOST_GUESSES = 100

/** A level of the ladder. Its number counts from 1. */
export interface Level {
  chapter: ChapterId
  number: number
}

/** A level, as in `hearts-3`; the date of a daily puzzle; a puzzle's code; or Endless, as in `endless-easy`. */
export type PuzzleId = string

export function levelId({ chapter, number }: Level): PuzzleId {
  return `${chapter}-${number}`
}

export function levelsOf(chapter: ChapterId): Level[] {
  return Array.from({ length: LEVELS_IN_CHAPTER }, (_, index) => ({ chapter, number: index + 1 }))
}

export const LEVELS = CHAPTERS.flatMap(levelsOf)

export function levelOf(id: PuzzleId): Level | undefined {
  return LEVELS.find((level) => levelId(level) === id)
}

/** Names the puzzle that is in hand at a difficulty, whichever that is. */
export function endlessId(difficulty: Difficulty): PuzzleId {
  return `endless-${difficulty}`
}

export function difficultyOf(id: PuzzleId): Difficulty | undefined {
  return DIFFICULTIES.find((difficulty) => endlessId(difficulty) === id)
}

export function isPuzzleCode(id: PuzzleId): boolean {
  return /^4\w{3}(-\w{4})+$/.test(id)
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
export interface Puzzle {
  /** The first one names the goal and the idea. */
  twists: readonly [TwistId, ...TwistId[]]
  bound: number
  /** The numbers in play, in order, where that is not all of them. */
  among?: readonly number[]
  hearts?: number
  /** What a wrong guess costs in coins. With `toll`, it costs its own number. */
  prices?: { high: number; low: number } | 'toll'
  /** What a wrong guess costs in coins, for each tile from 1. */
  priceTags?: readonly number[]
  /** Holds the preview back until the first hint, where it would give the answer away. */
  previewIsHint?: boolean
}

export const HIGHEST_PRICE = 5

/** The twist that goes with Price tags, if any. Codes rely on the order, so a new one goes last. */
export const MIXES = [null, 'hearts', 'late', 'warmer'] as const
export type Mix = (typeof MIXES)[number]

/** A puzzle of the kind that Endless deals and that a code holds. */
export function pricedPuzzle(priceTags: readonly number[], mix: Mix): Puzzle {
  const twists: Puzzle['twists'] = mix ? ['price-tags', mix] : ['price-tags']
  return { twists, bound: priceTags.length, priceTags, ...(mix === 'hearts' && { hearts: 2 }) }
}

/** Whether the score is the coins paid, and not the number of guesses. */
export function isPaidInCoins({ prices, priceTags }: Puzzle): boolean {
  return !!(prices ?? priceTags)
}
