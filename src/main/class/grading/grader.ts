/** Has every hand-in graded once, on this computer, whatever the pupil's own made of it. */
import { setTimeout as wait } from 'node:timers/promises'
import type { GradingProgress } from '../../../shared/views/class-results'
import type { AskCoach } from '../../coach/questions'
import type { HandIn } from '../hand-in/format'
import type { HandInStore } from '../store/hand-ins'
import { grade } from './grade'

/** How long the window waits before it hears how far grading has got. */
const PROGRESS_MS = 60

export class Grader {
  #jobs = new Map<string, Promise<void>>()

  constructor(
    private readonly store: HandInStore,
    private readonly coach: AskCoach,
  ) {}

  async finish(sets: readonly { code: string }[]): Promise<void> {
    for (const { code } of sets) {
      const job = this.#jobs.get(code) ?? this.#gradeSet(code).finally(() => this.#jobs.delete(code))
      this.#jobs.set(code, job)
      await job
    }
  }

  /** Null once all is graded. Otherwise grading goes on after the answer. */
  async workAMoment(sets: readonly { code: string }[]): Promise<GradingProgress | null> {
    await Promise.race([this.finish(sets), wait(PROGRESS_MS)])
    const all = sets.flatMap(({ code }) => this.store.of(code))
    const graded = all.filter((handIn) => this.store.grades.has(handIn)).length
    return graded === all.length ? null : { graded, total: all.length }
  }

  async #gradeSet(code: string): Promise<void> {
    const waiting = this.store.of(code).filter((handIn) => !this.store.grades.has(handIn))
    if (waiting.length === 0) return
    // Two take turns, so that the coach's thread has a game while the other's guesses are weighed here.
    await Promise.all([this.#gradeFrom(waiting), this.#gradeFrom(waiting)])
    this.store.saveGrades(code)
    // More may have arrived meanwhile.
    await this.#gradeSet(code)
  }

  async #gradeFrom(waiting: HandIn[]): Promise<void> {
    for (let handIn = waiting.shift(); handIn; handIn = waiting.shift())
      this.store.grades.set(handIn, await grade(handIn, this.coach))
  }
}
