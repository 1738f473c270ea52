import { setImmediate as nextTurn } from 'node:timers/promises'
import type { AskCoach } from '../coach/questions'
import { hasClosedForm } from '../engine/position'
import startWorker from './coach-worker?nodeWorker'
import { inThread } from './thread'

/** Answers formulas on the spot, and sends searches to a thread. */
export function createCoach(): AskCoach {
  const search = inThread(startWorker)
  return async (name, ...args) =>
    hasClosedForm(args[0]) ? (await import('../coach/questions')).answer(name, args) : search(name, ...args)
}

/** A coach for many games at once. It has its own thread, and yields between questions, so that no player waits for it. */
export function createBulkCoach(): AskCoach {
  const coach = createCoach()
  let last: Promise<unknown> = Promise.resolve()
  return (name, ...args) => {
    const answer = last.then(() => nextTurn()).then(() => coach(name, ...args))
    last = Promise.allSettled([answer])
    return answer
  }
}
