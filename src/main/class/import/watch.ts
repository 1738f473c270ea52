/** Polls a folder for hand-ins, since a network share does not report its changes. */
import { MAX_HAND_IN_BYTES } from '../../../shared/class-limits'
import { Arrivals, type Arrival } from './arrivals'
import { together, type Delivered } from './read'
import { NO_ANSWER_MS } from '../hand-in/save'

export interface FolderListener {
  /** Gets all that is there, and then what is new or changed. What it rejects is offered again. */
  onDelivered: (delivered: Delivered) => Promise<void>
  /** After the first look, and then whenever the answer changes. */
  onReachable: (isReachable: boolean) => void
}

const PAUSE_MS = 1000
export const FILES_PER_BATCH = 200

/** Gives the function that stops it. After that the listener is not called again. */
export function watchFolder(folder: string, listener: FolderListener, pauseMs = PAUSE_MS): () => void {
  const arrivals = new Arrivals(folder)
  let isStopped = false
  let wasReachable: boolean | undefined
  let nextLook: NodeJS.Timeout | undefined

  function tellReachable(isReachable: boolean): void {
    if (!isStopped && isReachable !== wasReachable) listener.onReachable(isReachable)
    wasReachable = isReachable
  }

  async function deliver(batch: Arrival[]): Promise<void> {
    if (isStopped || batch.length === 0) return
    await listener.onDelivered(together(batch.map(({ delivered }) => delivered)))
    for (const { accept } of batch) accept()
  }

  async function look(): Promise<void> {
    const noAnswer = setTimeout(() => tellReachable(false), NO_ANSWER_MS).unref()
    const names = await arrivals.candidates().catch(() => null)
    clearTimeout(noAnswer)
    tellReachable(names !== null)

    const batch: Arrival[] = []
    let size = 0
    for (const name of names ?? []) {
      if (isStopped) return
      const arrival = await arrivals.lookAt(name)
      if (!arrival) continue
      batch.push(arrival)
      for (const { text } of arrival.delivered.texts) size += text.length
      if (batch.length < FILES_PER_BATCH && size < MAX_HAND_IN_BYTES) continue
      await deliver(batch.splice(0))
      size = 0
    }
    await deliver(batch)
  }

  // The pause starts when a look ends, so looks at a slow share never pile up.
  async function keepLooking(): Promise<void> {
    await look().catch(console.error)
    if (!isStopped) nextLook = setTimeout(() => void keepLooking(), pauseMs).unref()
  }

  void keepLooking()
  return () => {
    isStopped = true
    clearTimeout(nextLook)
  }
}
