import { MAX_HAND_IN_BYTES, MAX_HAND_IN_FILES } from '../../../shared/class-limits'
import { kindOf, MAX_PACKED_BYTES } from '../../../shared/hand-in-files'
import type { CollectRefusal } from '../../../shared/views/collecting'

export class PastLimit extends Error {
  constructor(readonly refusal: CollectRefusal) {
    super(refusal)
  }
}

/** What one reading may still take. It is spent before anything is unpacked, so a zip bomb never goes off. */
export class ReadBudget {
  #left = { files: MAX_HAND_IN_FILES, text: MAX_HAND_IN_BYTES, packed: MAX_PACKED_BYTES }

  /** False for a file that cannot hold a hand-in. Containers on disk are read one at a time, so they share no limit. */
  admit(name: string, size: number, isInner: boolean): boolean {
    const kind = kindOf(name)
    if (kind) this.spend('files', 1)
    if (kind === 'text') this.spend('text', size)
    else if (kind && (isInner || size > MAX_PACKED_BYTES)) this.spend('packed', size)
    return kind !== null
  }

  spend(what: 'files' | 'text' | 'packed', amount: number): void {
    if ((this.#left[what] -= amount) < 0)
      throw new PastLimit(what === 'files' ? 'too-many-files' : 'too-large')
  }
}
