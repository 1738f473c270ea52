const RETRY_MS = 1000
/** A refused rename blocks for a second before it fails. After so slow a failure, play gets a longer rest. */
const SLOW_FAILURE_MS = 250
const REST_MS = 8000

type Task = () => void

/** Runs tasks at once, and again later for as long as they throw. */
export class Retries {
  #waiting = new Map<Task, { error: unknown; restsUntil: number }>()
  #isScheduled = false

  constructor(private readonly afterTry: () => void) {}

  get errors(): unknown[] {
    return [...this.#waiting.values()].map(({ error }) => error)
  }

  run(task: Task): void {
    if (performance.now() >= (this.#waiting.get(task)?.restsUntil ?? 0)) this.#tryNow(task)
  }

  /** For a task that has just failed in some other way. */
  runLater(task: Task, error: unknown): void {
    this.#waiting.set(task, { error, restsUntil: 0 })
    this.#schedule()
    this.afterTry()
  }

  isWaiting(task: Task): boolean {
    return this.#waiting.has(task)
  }

  /** Tries everything that waits once more. */
  flush(): void {
    for (const task of [...this.#waiting.keys()]) this.#tryNow(task)
  }

  #tryNow(task: Task): void {
    const start = performance.now()
    this.#waiting.delete(task)
    try {
      task()
    } catch (error) {
      const wasSlow = performance.now() - start > SLOW_FAILURE_MS
      this.#waiting.set(task, { error, restsUntil: wasSlow ? start + REST_MS : 0 })
      this.#schedule()
    }
    this.afterTry()
  }

  #schedule(): void {
    if (this.#isScheduled) return
    this.#isScheduled = true
    setTimeout(() => {
      this.#isScheduled = false
      for (const task of [...this.#waiting.keys()]) this.run(task)
      if (this.#waiting.size > 0) this.#schedule()
    }, RETRY_MS).unref()
  }
}
