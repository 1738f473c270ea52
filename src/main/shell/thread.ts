import type { Worker, WorkerOptions } from 'node:worker_threads'

interface Asker {
  resolve: (answer: unknown) => void
  reject: (error: unknown) => void
}

/** A thread and its memo hold about 4% of the app's memory, and more after a large game. A cold answer is quick. */
const IDLE_MS = 15_000

/** Sends questions to a thread, which runs only while they keep coming. It must answer each, in order. */
export function inThread(
  start: (options: WorkerOptions) => Worker,
): <Answer>(name: string, ...args: unknown[]) => Promise<Answer> {
  let worker: Worker | undefined
  const askers: Asker[] = []
  let idleTimer: NodeJS.Timeout | undefined

  function onAnswer(answer: unknown): void {
    askers.shift()?.resolve(answer)
    if (askers.length === 0) idleTimer = setTimeout(stop, IDLE_MS)
  }

  function stop(): void {
    void worker?.terminate()
    worker = undefined
  }

  function thread(): Worker {
    clearTimeout(idleTimer)
    // A small young generation keeps a search's short-lived arrays from growing the app's memory.
    worker ??= start({ resourceLimits: { maxYoungGenerationSizeMb: 2 } })
      .on('message', onAnswer)
      .on('error', (error) => {
        worker = undefined
        for (const { reject } of askers.splice(0)) reject(error)
      })
    return worker
  }

  return (name, ...args) =>
    new Promise((resolve, reject) => {
      askers.push({ resolve: resolve as Asker['resolve'], reject })
      thread().postMessage([name, args])
    })
}
