import type { Worker } from 'node:worker_threads'
import type { Answer, AskCoach, Question } from '../coach/questions'
import { hasClosedForm } from '../engine/position'
import startWorker from './coach-worker?nodeWorker'

interface Asker {
  resolve: (answer: Answer<Question>) => void
  reject: (error: unknown) => void
}

/** The thread and its memo hold about 4% of the app's memory, and more after a large game. A cold answer is quick. */
const IDLE_MS = 15_000

/** Answers formulas on the spot and sends searches to a thread, which runs only while they keep coming. */
export function createCoach(): AskCoach {
  let worker: Worker | undefined
  // The thread answers in the order in which it was asked.
  const askers: Asker[] = []
  let idleTimer: NodeJS.Timeout | undefined

  function onAnswer(answer: Answer<Question>): void {
    askers.shift()?.resolve(answer)
    if (askers.length === 0) idleTimer = setTimeout(stop, IDLE_MS)
  }

  function stop(): void {
    void worker?.terminate()
    worker = undefined
  }

  function thread(): Worker {
    clearTimeout(idleTimer)
    // A small young generation keeps the search's short-lived arrays from growing the app's memory.
    worker ??= startWorker({ resourceLimits: { maxYoungGenerationSizeMb: 2 } })
      .on('message', onAnswer)
      .on('error', (error) => {
        worker = undefined
        for (const { reject } of askers.splice(0)) reject(error)
      })
    return worker
  }

  return async (name, ...args) => {
    if (hasClosedForm(args[0])) return (await import('../coach/questions')).answer(name, args)
    return new Promise((resolve, reject) => {
      askers.push({ resolve: resolve as Asker['resolve'], reject })
      thread().postMessage([name, args])
    })
  }
}
