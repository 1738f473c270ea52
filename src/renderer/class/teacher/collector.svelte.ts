import type { Argument } from '../../../shared/contract'
import { loadFiles } from '../../../shared/hand-in-files'
import type { TeacherPage } from '../../../shared/views/class'
import type { CollectResult } from '../../../shared/views/collecting'
import { call } from '../../client.svelte'
import { filesDropped } from './dropped'

type From = Argument<'collectHandIns'>['from']

/** What the teacher has just done, for as long as she stays on the page that it led to. */
type Notice =
  | { collected: CollectResult }
  /** `undo` is the ID to undo the action by. */
  | { text: (hidesNames: boolean) => string; undo?: string | null }

function keyOf(page: TeacherPage): string {
  return JSON.stringify([page.kind, 'code' in page && page.code, 'id' in page && page.id])
}

/** Collects hand-ins in each of the ways, and keeps what came of the last thing done. */
export class Collector {
  isReading = $state(false)
  #latest = $state.raw<{ notice: Notice; at: string } | null>(null)

  constructor(private readonly page: () => TeacherPage) {}

  get notice(): Notice | null {
    return this.#latest?.at === keyOf(this.page()) ? this.#latest.notice : null
  }

  tell = (notice: Notice): void => void (this.#latest = { notice, at: keyOf(this.page()) })
  dismiss = (): void => void (this.#latest = null)

  take = (from: From): Promise<void> => this.#run(() => this.#collect(from))
  takeIntoOwnSets = (text: string): Promise<void> =>
    this.#run(() => call('collectHandIns', { into: null, opensSet: true, from: { text } }))

  drop(dropped: DataTransfer): Promise<void> {
    const [loading, text] = [loadFiles(filesDropped(dropped)), dropped.getData('text/plain')]
    return this.#run(async () => {
      const files = await loading
      return 'refusal' in files ? files : this.#collect(files.length > 0 ? { files } : { text })
    })
  }

  #collect(from: From): Promise<CollectResult | null> {
    const page = this.page()
    return call('collectHandIns', {
      into: 'code' in page ? page.code : null,
      opensSet: page.kind === 'home' || page.kind === 'board',
      from,
    })
  }

  /** A second press while the first is at work would only report that everything was there already. */
  async #run(collect: () => Promise<CollectResult | null>): Promise<void> {
    if (this.isReading) return
    this.isReading = true
    try {
      const collected = await collect()
      if (collected) this.tell({ collected })
    } finally {
      this.isReading = false
    }
  }
}
