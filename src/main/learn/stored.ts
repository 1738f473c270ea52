/** What Learn keeps for each player. */
import * as v from 'valibot'
import { LESSONS, type LessonId } from '../../shared/learn'
import { CHOOSERS, MODES } from '../../shared/vocabulary'
import { isPlayable } from '../engine/choosers'
import { positionOf, type Game } from '../engine/game'
import type { Collection, CollectionSpec } from '../storage/collection'
import { count, date, id, positive, time, turns, withoutFlaw } from '../storage/fields'

export interface LessonProgress {
  player: string
  lesson: LessonId
  /** The steps that are done, from 0. */
  steps: number[]
  isDone: boolean
}

export const PROGRESS: CollectionSpec<LessonProgress> = {
  name: 'lessons',
  schema: v.object({ player: id, lesson: v.picklist(LESSONS), steps: v.array(count), isDone: v.boolean() }),
  keyOf: ({ player, lesson }) => `${player} ${lesson}`,
  combine: (ours, theirs) => ({
    ...ours,
    steps: [...new Set([...ours.steps, ...theirs.steps])],
    isDone: ours.isDone || theirs.isDone,
  }),
}

export function progressIn(
  all: Collection<LessonProgress>,
  player: string,
  lesson: LessonId,
): LessonProgress {
  const none = { player, lesson, steps: [], isDone: false }
  return all.get(PROGRESS.keyOf(none)) ?? none
}

/** The first lesson that is not done. */
export function nextLesson(all: Collection<LessonProgress>, player: string): LessonId | null {
  return LESSONS.find((lesson) => !progressIn(all, player, lesson).isDone) ?? null
}

/** A game, up to the guess that is to be practised. */
export type Puzzle = Pick<Game, 'mode' | 'bound' | 'chooser' | 'turns'>

/** The last go at a puzzle. */
export interface Attempt extends Puzzle {
  player: string
  at: number
  /** The local date, or null if it was solved. */
  missedOn: string | null
}

/** Two games that reached the same position make the same puzzle. */
export function puzzleKey(puzzle: Puzzle): string {
  return JSON.stringify([puzzle.chooser, positionOf(puzzle)])
}

export const ATTEMPTS: CollectionSpec<Attempt> = {
  name: 'practice',
  schema: withoutFlaw<Attempt>(
    v.object({
      player: id,
      mode: v.picklist(MODES),
      bound: positive,
      chooser: v.picklist(CHOOSERS),
      turns,
      at: time,
      missedOn: v.nullable(date),
    }),
    (attempt) =>
      !isPlayable(attempt) ? 'bound' : positionOf(attempt).possible.length === 0 ? 'replies' : null,
  ),
  keyOf: (attempt) => `${attempt.player} ${puzzleKey(attempt)}`,
  combine: (ours, theirs) => (theirs.at > ours.at ? theirs : ours),
}

export function attemptsOf(attempts: Collection<Attempt>, player: string): Attempt[] {
  return attempts.all.filter((attempt) => attempt.player === player)
}
