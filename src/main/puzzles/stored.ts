/** What Puzzles keeps for each player. */
import * as v from 'valibot'
import {
  CLUES,
  levelId,
  MOST_STARS,
  rungOf,
  type PuzzleId,
  type PuzzleTurn,
  type Rung,
} from '../../shared/puzzles'
import { isCalendarDate } from '../engine/daily'
import type { CollectionSpec } from '../storage/collection'
import { count, id, positive, time, wholeNumber } from '../storage/fields'
import type { Profile } from '../storage/profile'

/** One go at a puzzle. */
export interface Try {
  turns: PuzzleTurn[]
  hasHint: boolean
  hasUndo: boolean
  isOver: boolean
}

export const FRESH_TRY: Try = { turns: [], hasHint: false, hasUndo: false, isOver: false }

/** A player's best result at a puzzle, and their latest try. */
export interface PuzzleProgress extends Try {
  player: string
  puzzle: PuzzleId
  stars: number
  /** How many tries have been begun. */
  tries: number
  /** Which of them won the stars, from 1. */
  bestTry: number
  at: number
  /** When the latest try was begun, which tells two copies of one try from two tries. */
  begunAt?: number
}

export const PUZZLE_PROGRESS: CollectionSpec<PuzzleProgress> = {
  name: 'puzzles',
  schema: v.object({
    player: id,
    puzzle: v.custom<PuzzleId>(
      (json) => typeof json === 'string' && (rungOf(json) !== undefined || isCalendarDate(json)),
      'wrong-value',
    ),
    stars: wholeNumber(0, MOST_STARS),
    tries: count,
    bestTry: count,
    at: time,
    begunAt: v.optional(time),
    turns: v.array(v.object({ guess: positive, reply: v.picklist(CLUES) })),
    hasHint: v.boolean(),
    hasUndo: v.boolean(),
    isOver: v.boolean(),
  }),
  keyOf: ({ player, puzzle }) => `${player} ${puzzle}`,
  combine(ours, theirs) {
    const { stars, bestTry } =
      (theirs.stars - ours.stars || ours.bestTry - theirs.bestTry) > 0 ? theirs : ours
    return { ...laterOf(ours, theirs), stars, bestTry, tries: Math.max(ours.tries, theirs.tries) }
  },
}

/** The last write wins, except that our half-played try gives way only to a later copy of itself. */
function laterOf(ours: PuzzleProgress, theirs: PuzzleProgress): PuzzleProgress {
  const isCopy = ours.begunAt !== undefined && ours.begunAt === theirs.begunAt
  return theirs.at > ours.at && (isCopy || !isBegun(ours)) ? theirs : ours
}

export function progressOf(profile: Profile, player: string): PuzzleProgress[] {
  return profile.collection(PUZZLE_PROGRESS).all.filter((progress) => progress.player === player)
}

export function starsAt(progress: readonly PuzzleProgress[], rung: Rung): number {
  const level = levelId(rung)
  return progress.find(({ puzzle }) => puzzle === level)?.stars ?? 0
}

export function isBegun({ turns, isOver }: Try): boolean {
  return turns.length > 0 && !isOver
}

/** The level that was left half played, or else the first with no star, or else the first with fewer than three. */
export function nextRung(progress: readonly PuzzleProgress[], rungs: readonly Rung[]): Rung | undefined {
  const latest = progress.filter(({ puzzle }) => rungOf(puzzle)).sort((a, b) => b.at - a.at)[0]
  return (
    rungs.find((rung) => latest?.puzzle === levelId(rung) && isBegun(latest)) ??
    rungs.find((rung) => starsAt(progress, rung) === 0) ??
    rungs.find((rung) => starsAt(progress, rung) < MOST_STARS)
  )
}
