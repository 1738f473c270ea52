import { excessIn } from '../../shared/class-limits'
import type { CollectResult } from '../../shared/views/class'
import { call, typed } from '../client.svelte'

/** Collects hand-ins in each of the ways, and keeps what came of the last. */
export class Collector {
  result = $state.raw<CollectResult | null>(null)
  isReading = $state(false)

  paste = (): Promise<void> => this.#run(() => call('pasteHandIns'))
  open = (kind: 'hand-ins' | 'folder'): Promise<void> => this.#run(() => call('openHandIns', kind))
  collectOthers = (): Promise<void> => this.#run(() => call('collectOtherSet'))
  dismiss = (): void => void (this.result = null)

  drop(dropped: DataTransfer): Promise<void> {
    const files = [...dropped.files]
    const text = dropped.getData('text/plain')
    return this.#run(async () => {
      const refusal = excessIn(files.length > 0 ? files : [{ size: text.length }])
      if (refusal) return { refusal }
      const read = files.map(async (file) => ({
        name: typed(file.name),
        text: await file.text().catch(() => null),
      }))
      return call('dropHandIns', files.length > 0 ? await Promise.all(read) : [{ name: null, text }])
    })
  }

  /** A second press while the first is at work would only report that everything was there already. */
  async #run(collect: () => Promise<CollectResult | null>): Promise<void> {
    if (this.isReading) return
    this.isReading = true
    try {
      this.result = (await collect()) ?? this.result
    } finally {
      this.isReading = false
    }
  }
}
