import Store from 'electron-store'
import { basename, dirname } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Disk } from './disk'
import { StillUnread } from './errors'
import { FORMAT_VERSION, type Fields, type Format } from './format'
import { findingIn, isDamaged, isSound, isUnread, PairReader, type Copy } from './pair'
import { setAside } from './set-aside'

/**
 * A value in an electron-store file and its spare copy, served from memory. A change is applied to what
 * the files hold when it is saved, so nothing unread is ever replaced, however late that is.
 */
export class SafeFile<Value> {
  #value: Value
  #saved: Value
  #unsaved: ((value: Value) => Value)[] = []
  #wasRepaired = false
  #isWhole = false
  #reader: PairReader<Value>

  constructor(
    private readonly disk: Disk,
    name: string,
    private readonly format: Format<Value>,
  ) {
    this.#value = this.#saved = format.empty
    this.#reader = new PairReader(disk, disk.home + name, format, FORMAT_VERSION)
    disk.retries.run(this.#sync)
  }

  get value(): Value {
    return this.#value
  }

  /** False while the file cannot be read, so that there may be more in it than `value` has. */
  get isWhole(): boolean {
    return this.#isWhole
  }

  get isSaved(): boolean {
    return this.#isWhole && this.#unsaved.length === 0
  }

  get hasUnsavedChanges(): boolean {
    return this.#unsaved.length > 0 && !isDeepStrictEqual(this.#value, this.#saved)
  }

  /** True if the value came from the spare copy, which may have been a step behind. */
  get wasRepaired(): boolean {
    return this.#wasRepaired
  }

  /** The change may be applied more than once, each time to a value that does not have it yet. */
  change(change: (value: Value) => Value): void {
    this.#value = change(this.#value)
    this.#unsaved.push(change)
    this.disk.retries.run(this.#sync)
  }

  #sync = (): void => {
    const pair = this.#reader.read()
    const { main, spare } = pair
    this.#isWhole = isSound(main) || (!isUnread(main) && !isUnread(spare))
    if (pair.value && (this.#isWhole || this.#saved === this.format.empty)) this.#saved = pair.value
    this.#value = this.#unsaved.reduce((value, change) => change(value), this.#saved)
    this.#wasRepaired ||= !isSound(main) && spare.state === 'found'

    const isUnused =
      main.state === 'missing' && spare.state === 'missing' && this.#value === this.format.empty
    if (this.#isWhole && !isUnused) {
      const finding = findingIn(pair)
      if (finding) this.disk.report(finding)
      const bytes = this.#bytesFor(main)
      this.#write(main, bytes)
      this.#reader.remember(bytes, this.#value)
      this.#saved = this.#value
      this.#unsaved = []
      if (!isUnread(spare)) this.#write(spare, bytes)
    }
    if (main.state === 'unreadable' || spare.state === 'unreadable') throw new StillUnread()
  }

  get #fields(): Fields {
    return { format: FORMAT_VERSION, [this.format.field]: this.#value }
  }

  /** What both copies are to hold. A large file is not made again only to find that it has not changed. */
  #bytesFor(main: Copy<Value>): Buffer {
    const isCurrent = main.state === 'found' && isSound(main) && main.value.value === this.#value
    return isCurrent ? main.value.bytes : Buffer.from(JSON.stringify(this.#fields, null, '\t'))
  }

  #write(copy: Copy<Value>, bytes: Buffer): void {
    if (copy.state === 'found' && copy.value.bytes.equals(bytes)) return
    const path = this.disk.files.prepare(copy.file)
    if (isDamaged(copy)) setAside(this.disk.files, copy.file)
    // The reader has checked the file, so the store need not parse it again.
    const json = { serialize: () => bytes.toString(), deserialize: () => ({}) }
    new Store<Fields>({ cwd: dirname(path), name: basename(path, '.json'), ...json }).store = this.#fields
  }
}
