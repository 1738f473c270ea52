/** Has every hand-in graded once, on this computer, whatever the pupil's own made of it. */
import { setTimeout as wait } from 'node:timers/promises'
import type { Assessment } from '../../../shared/views/class'
import type { GradingProgress } from '../../../shared/views/class-results'
import type { AskCoach } from '../../coach/questions'
import { assess } from './assess'
import { grade, type Graded } from './grade'
import { packHandIn, type HandIn } from '../hand-in/format'
import type { HandInStore } from '../store/hand-ins'

/** How long the window waits before it hears how far grading has got. */
const PROGRESS_MS = 60

export class Grader {
  #graded = new Map<string, Graded>()
  #assessed = new WeakMap<HandIn, Assessment>()
  #jobs = new Map<string, Promise<void>>()

  constructor(
    private readonly store: HandInStore,
    private readonly coach: AskCoach,
  ) {}

  /** Undefined until it is graded. */
  resultOf(handIn: HandIn): { graded: Graded; assessment: Assessment } | undefined {
    const graded = this.#graded.get(packHandIn(handIn))
    if (!graded) return undefined
    const assessment = this.#assessed.get(handIn) ?? assess(handIn, graded)
    this.#assessed.set(handIn, assessment)
    return { graded, assessment }
  }

  async finish(codes: readonly string[]): Promise<void> {
    for (const code of codes) {
      const job = this.#jobs.get(code) ?? this.#gradeSet(code).finally(() => this.#jobs.delete(code))
      this.#jobs.set(code, job)
      await job
    }
  }

  /** Null once all is graded. Otherwise grading goes on after the answer. */
  async workAMoment(codes: readonly string[]): Promise<GradingProgress | null> {
    await Promise.race([this.finish(codes), wait(PROGRESS_MS)])
    const total = codes.reduce((sum, code) => sum + this.store.of(code).length, 0)
    const waiting = codes.reduce((sum, code) => sum + this.#waitingIn(code).length, 0)
    return waiting === 0 ? null : { graded: total - waiting, total }
  }

  #waitingIn(code: string): HandIn[] {
    for (const [handIn, graded] of this.store.gradesOf(code)) this.#graded.set(packHandIn(handIn), graded)
    return this.store.of(code).filter((handIn) => !this.#graded.has(packHandIn(handIn)))
  }

  async #gradeFrom(waiting: HandIn[]): Promise<void> {
    for (let handIn = waiting.shift(); handIn; handIn = waiting.shift())
      this.#graded.set(packHandIn(handIn), await grade(handIn, this.coach))
  }

  async #gradeSet(code: string): Promise<void> {
    // More may arrive meanwhile.
    for (let waiting = this.#waitingIn(code); waiting.length > 0; waiting = this.#waitingIn(code)) {
      // Two take turns, so that the coach's thread has a game while the other's guesses are weighed here.
      await Promise.all([this.#gradeFrom(waiting), this.#gradeFrom(waiting)])
      this.store.keepGrades(code, this.#graded)
    }
  }
}
