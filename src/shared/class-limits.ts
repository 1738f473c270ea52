import { LEVELS_IN_CHAPTER, MOST_STARS } from './puzzles'

export const MAX_SET_GAMES = 10
export const MAX_SET_NAME_LENGTH = 80
export const MAX_PUPILS = 500
/** In characters. It leaves room for a spreadsheet's other columns. */
export const MAX_NAME_LIST_LENGTH = 200_000
/** What a column of a class list can mean. */
export const LIST_COLUMNS = ['name', 'first', 'last', 'id', 'email', 'ignored'] as const
export type ListColumn = (typeof LIST_COLUMNS)[number]

/** What can be collected at once. */
export const MAX_HAND_IN_MEGABYTES = 10
export const MAX_HAND_IN_BYTES = MAX_HAND_IN_MEGABYTES * 1024 * 1024
export const MAX_HAND_IN_FILES = 2000
export const MAX_SETS_AT_ONCE = 200
/** Different ones. It is enough for each pupil to hand in after every game. */
export const MAX_HAND_INS = MAX_PUPILS * MAX_SET_GAMES

/** In one game of a hand-in. It leaves room to count to 1000 by ones, and keeps grading quick. */
export const MAX_HAND_IN_GUESSES = 2000

export const STARS_IN_CHAPTER = LEVELS_IN_CHAPTER * MOST_STARS
/** Luck and patience win one star at a level, so a chapter is done at two on average. */
export const STARS_TO_PASS = LEVELS_IN_CHAPTER * 2

/** Whether most pupils who halve perfectly would still give too little evidence for Got it. Fitted to simulated ones. */
export function isTooShortToMark(bound: number, games: number): boolean {
  return (bound / 5) ** games < 50
}
