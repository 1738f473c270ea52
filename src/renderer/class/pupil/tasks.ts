import { STARS_TO_PASS } from '../../../shared/class-limits'
import type { RunReport, RunView } from '../../../shared/views/class'

/** Whether each task is done: each lesson, then each chapter, then the games together. */
export function tasksDoneIn({ set, gamesFinished }: RunView, { lessons, chapters }: RunReport): boolean[] {
  return [
    ...lessons.map(({ done, steps }) => done === steps),
    ...chapters.map((stars) => stars >= STARS_TO_PASS),
    ...(set.games > 0 ? [gamesFinished === set.games] : []),
  ]
}
