import { MAX_HAND_IN_BYTES, MAX_HAND_IN_FILES } from '../../../shared/class-limits'
import { MAX_PACKED_BYTES, type Excess, type FileKind } from '../../../shared/hand-in-files'

export class PastLimit extends Error {
  constructor(readonly refusal: Excess['refusal']) {
    super(refusal)
  }
}

/** What one reading may still take. It is spent before anything is unpacked, so a zip bomb never goes off. */
export class ReadBudget {
  #files = MAX_HAND_IN_FILES
  #textBytes = MAX_HAND_IN_BYTES
  #packedBytes = MAX_PACKED_BYTES

  /** Containers on disk are read one at a time, so only each one's own size matters. */
  spendOnFile(kind: FileKind, size: number): void {
    if (--this.#files < 0) throw new PastLimit('too-many-files')
    if (kind === 'text') this.spendOnText(size)
    else if (size > MAX_PACKED_BYTES) throw new PastLimit('too-large')
  }

  spendOnInnerFile(kind: FileKind, size: number): void {
    this.spendOnFile(kind, size)
    if (kind !== 'text' && (this.#packedBytes -= size) < 0) throw new PastLimit('too-large')
  }

  spendOnText(size: number): void {
    if ((this.#textBytes -= size) < 0) throw new PastLimit('too-large')
  }
}
