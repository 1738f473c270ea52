/** What Puzzles keeps for each player. */
import * as v from 'valibot'
import {
  CLUES,
  levelId,
  levelOf,
  MOST_STARS,
  PAR_STARS,
  type Level,
  type PuzzleId,
} from '../../shared/puzzles'
import { parsePuzzleCode } from '../engine/codes'
import { isCalendarDate, localDate } from '../engine/daily'
import type { CollectionSpec } from '../storage/collection'
import { count, id, positive, time, wholeNumber } from '../storage/fields'
import type { Profile } from '../storage/profile'

const turns = v.array(v.object({ guess: positive, reply: v.picklist(CLUES) }))

/** One go at a puzzle. */
const TRY = v.object({ turns, hasHint: v.boolean(), hasUndo: v.boolean(), isOver: v.boolean() })
export type Try = v.InferOutput<typeof TRY>

export const FRESH_TRY: Try = { turns: [], hasHint: false, hasUndo: false, isOver: false }

/** A player's best result at a puzzle, and their latest try. */
export const PROGRESS_FIELDS = {
  player: id,
  stars: wholeNumber(0, MOST_STARS),
  /** How many tries have been begun. */
  tries: count,
  /** Which of them won the stars, from 1. */
  bestTry: count,
  at: time,
  ...TRY.entries,
}

const PROGRESS = v.object({
  ...PROGRESS_FIELDS,
  puzzle: idField((text) => levelOf(text) ?? parsePuzzleCode(text) ?? isCalendarDate(text)),
  /** When the latest try was begun, which tells two copies of one try from two tries. */
  begunAt: v.optional(time),
  /** The turns that won the stars, where a solved puzzle opens on its result. */
  solution: v.optional(turns),
  /** Whether a daily puzzle was solved in time to count for the streak. */
  isOnTime: v.optional(v.boolean()),
})
export type PuzzleProgress = v.InferOutput<typeof PROGRESS>

export function idField(isValid: (text: string) => unknown): v.GenericSchema<unknown, string> {
  return v.custom<string>((json) => typeof json === 'string' && Boolean(isValid(json)), 'wrong-value')
}

export const PUZZLE_PROGRESS: CollectionSpec<PuzzleProgress> = {
  name: 'puzzles',
  schema: PROGRESS,
  keyOf: ({ player, puzzle }) => `${player} ${puzzle}`,
  combine(ours, theirs) {
    const { stars, bestTry, solution } =
      (theirs.stars - ours.stars || ours.bestTry - theirs.bestTry) > 0 ? theirs : ours
    const kept = {
      ...laterOf(ours, theirs, 'begunAt'),
      stars,
      bestTry,
      tries: Math.max(ours.tries, theirs.tries),
    }
    const isOnTime = wasOnTime(ours) || wasOnTime(theirs)
    // Set only where they differ, so that merging the same copy again changes nothing.
    return {
      ...kept,
      ...(solution !== kept.solution && { solution }),
      ...(isOnTime !== wasOnTime(kept) && { isOnTime }),
    }
  },
}

/** The last write wins, except that our half-played try gives way only to a later copy, which has the same `mark`. */
export function laterOf<Progress extends PuzzleProgress>(
  ours: Progress,
  theirs: Progress,
  mark: keyof Progress,
): Progress {
  const isCopy = ours[mark] !== undefined && ours[mark] === theirs[mark]
  return theirs.at > ours.at && (isCopy || !isBegun(ours)) ? theirs : ours
}

export function untried(player: string, puzzle: PuzzleId): PuzzleProgress {
  return { ...FRESH_TRY, player, puzzle, stars: 0, tries: 0, bestTry: 0, at: 0 }
}

/** Where it was not stored, the time of the last move tells. */
export function wasOnTime({ puzzle, stars, isOnTime, at }: PuzzleProgress): boolean {
  return isOnTime ?? (isCalendarDate(puzzle) && stars >= PAR_STARS && localDate(at) <= puzzle)
}

/** A half-played try is kept. A level then begins afresh, and any other puzzle that is solved opens on its result. */
export function reopened(progress: PuzzleProgress): PuzzleProgress {
  const { puzzle, stars, solution, isOver } = progress
  if (isBegun(progress)) return progress
  if (levelOf(puzzle) || stars < PAR_STARS) return isOver ? { ...progress, ...FRESH_TRY } : progress
  if (!solution) return progress
  return { ...progress, turns: solution, hasHint: false, hasUndo: stars < MOST_STARS, isOver: true }
}

export function progressOf(profile: Profile, player: string): PuzzleProgress[] {
  return profile.collection(PUZZLE_PROGRESS).all.filter((progress) => progress.player === player)
}

export function starsAt(progress: readonly PuzzleProgress[], level: Level): number {
  return progress.find(({ puzzle }) => puzzle === levelId(level))?.stars ?? 0
}

export function isBegun({ turns, isOver }: Try): boolean {
  return turns.length > 0 && !isOver
}

/** The level that was left half played, or else the first with no star, or else the first with fewer than three. */
export function nextLevel(progress: readonly PuzzleProgress[], levels: readonly Level[]): Level | undefined {
  const latest = progress.filter(({ puzzle }) => levelOf(puzzle)).sort((a, b) => b.at - a.at)[0]
  return (
    levels.find((level) => latest?.puzzle === levelId(level) && isBegun(latest)) ??
    levels.find((level) => starsAt(progress, level) === 0) ??
    levels.find((level) => starsAt(progress, level) < MOST_STARS)
  )
}
