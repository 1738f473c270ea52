/** Grading is going through a hand-in's games with the coach. It is the slow part, so its result is kept. */
import * as v from 'valibot'
import type { ReviewRow } from '../../../shared/views/coach'
import { reviewOf } from '../../coach/game-questions'
import type { AskCoach } from '../../coach/questions'
import { positionOf } from '../../engine/game'
import { gameOf, marksVersionOf } from '../../engine/record'
import { count, skill } from '../../storage/fields'
import type { HandIn } from '../hand-in/format'
import { recordsIn } from '../hand-in/replay'
import { tallySplits } from './splits'

/** Raise it when the same hand-in would be graded otherwise. */
const GRADING_VERSION = 1

export const gradedSchema = v.object({
  version: v.string(),
  games: v.array(v.object({ stars: v.picklist([0, 1, 2, 3]), lucky: v.boolean(), skill })),
  /** Null for a set with no games. */
  par: v.nullable(count),
  wasted: count,
  costly: count,
  splits: v.object({ choices: count, good: count, poor: count, ruledOut: count, evidence: v.number() }),
})
export type Graded = v.InferOutput<typeof gradedSchema>

export function gradingVersionOf({ set }: HandIn): string {
  return `${GRADING_VERSION}.${marksVersionOf(set)}`
}

/** Asks about one game at a time. */
export async function grade(handIn: HandIn, coach: AskCoach): Promise<Graded> {
  const start = positionOf({ ...handIn.set, turns: [] })
  const par = handIn.set.games > 0 ? (await coach('perfectPlay', start)).par : null
  const games: Graded['games'] = []
  const unaided: ReviewRow[][] = []
  for (const record of recordsIn(handIn)) {
    const review = await reviewOf(coach, gameOf(record))
    games.push({ stars: review?.stars ?? 0, lucky: review?.lucky ?? false, skill: review?.skill ?? null })
    // Guesses made after a hint are no evidence.
    unaided.push((review?.rows ?? []).slice(0, record.firstHint ?? undefined))
  }
  const grades = unaided.flat().map((row) => row.grade)
  return {
    version: gradingVersionOf(handIn),
    games,
    par,
    wasted: grades.filter((each) => each === 'Wasted').length,
    costly: grades.filter((each) => each === 'Costly').length,
    splits: tallySplits(start, unaided),
  }
}
