import { readDeliveries } from '../../shared/class-files'
import { excessIn } from '../../shared/class-limits'
import type { CollectResult } from '../../shared/views/class'
import { call, typed } from '../client.svelte'
import { filesDropped } from './dropped'

/** Collects hand-ins in each of the ways, and keeps what came of the last. */
export class Collector {
  result = $state.raw<CollectResult | null>(null)
  isReading = $state(false)

  paste = (): Promise<void> => this.#run(() => call('pasteHandIns'))
  open = (kind: 'hand-ins' | 'folder'): Promise<void> => this.#run(() => call('openHandIns', kind))
  collectOthers = (): Promise<void> => this.#run(() => call('collectOtherSet'))
  dismiss = (): void => void (this.result = null)

  drop(dropped: DataTransfer): Promise<void> {
    const files = filesDropped(dropped)
    const text = dropped.getData('text/plain')
    return this.#run(async () => {
      if (files.length === 0) {
        const refusal = excessIn([{ size: text.length }])
        return refusal ? { refusal } : call('dropHandIns', [{ name: null, text }])
      }
      const deliveries = await readDeliveries(files)
      if ('refusal' in deliveries) return deliveries
      return call(
        'dropHandIns',
        deliveries.map(({ name, text }) => ({ name: name && typed(name), text })),
      )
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
