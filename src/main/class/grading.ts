/** Grades hand-ins here, whatever the pupil's own computer made of them. */
import { MODE_FACTS } from '../../shared/modes'
import type { Finding, Grading } from '../../shared/views/class'
import type { Review } from '../../shared/views/coach'
import { reviewOf } from '../coach/game-questions'
import type { AskCoach } from '../coach/questions'
import { strategyOf } from '../coach/strategy'
import { chooserOf } from '../engine/choosers'
import { gameOf, type GameRecord } from '../engine/record'
import { LESSON_FOR_STRATEGY } from '../../shared/learn'
import { packHandIn, type HandIn } from './hand-in'
import { recordsIn } from './replay'

export interface GradedGame {
  record: GameRecord
  /** Null for a game that was given up untouched. */
  review: Review | null
}

/** Enough at once to keep the coach's thread busy. */
const BATCH = 20

export class Grader {
  #graded = new Map<string, GradedGame[]>()

  constructor(private readonly coach: AskCoach) {}

  async gamesIn(handIn: HandIn): Promise<GradedGame[]> {
    const key = packHandIn(handIn)
    const games =
      this.#graded.get(key) ??
      (await Promise.all(
        recordsIn(handIn).map(async (record) => ({
          record,
          review: await reviewOf(this.coach, gameOf(record)),
        })),
      ))
    this.#graded.set(key, games)
    return games
  }

  /** Grades for about so long, and tells how far that has got. */
  async work(handIns: readonly HandIn[], milliseconds: number): Promise<Grading> {
    const waiting = handIns.filter((handIn) => !this.#graded.has(packHandIn(handIn)))
    const end = performance.now() + milliseconds
    while (waiting.length > 0 && performance.now() < end) {
      await Promise.all(waiting.splice(0, BATCH).map((handIn) => this.gamesIn(handIn)))
    }
    return { graded: handIns.length - waiting.length, total: handIns.length }
  }
}

/** Guesses made after a hint are no evidence. */
export function findingOf({ set }: HandIn, games: readonly GradedGame[]): Finding {
  if (chooserOf(set).mayLie) return null
  const unaided = <Item>(items: readonly Item[], { firstHint }: GameRecord): Item[] =>
    items.slice(0, firstHint ?? undefined)

  if (MODE_FACTS[set.mode].rules === 'high-low') {
    const strategy = strategyOf(
      games.map(({ record }) => ({ bound: set.bound, turns: unaided(record.turns, record) })),
    )
    return { kind: 'strategy', strategy, lesson: LESSON_FOR_STRATEGY[strategy.kind] }
  }
  const grades = games.flatMap(({ record, review }) =>
    unaided(review?.rows ?? [], record).map(({ grade }) => grade),
  )
  const count = (grade: string): number => grades.filter((each) => each === grade).length
  return { kind: 'grades', guesses: grades.length, wasted: count('Wasted'), costly: count('Costly') }
}
