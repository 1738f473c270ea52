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
      this.#write(main)
      this.#saved = this.#value
      this.#unsaved = []
      if (!isUnread(spare)) this.#write(spare)
    }
    if (main.state === 'unreadable' || spare.state === 'unreadable') throw new StillUnread()
  }

  #write(copy: Copy<Value>): void {
    const held = copy.state === 'found' && isSound(copy) ? copy.value : undefined
    if (held?.value === this.#value) return
    const fields = { format: FORMAT_VERSION, [this.format.field]: this.#value }
    const text = this.#reader.textOf(this.#value) ?? JSON.stringify(fields, null, '\t')
    if (held?.text !== text) {
      const path = this.disk.files.prepare(copy.file)
      if (isDamaged(copy)) setAside(this.disk.files, copy.file)
      // The reader has read the file, so the store need not parse it, and both copies get one text.
      const json = { serialize: () => text, deserialize: () => ({}) }
      new Store<Fields>({ cwd: dirname(path), name: basename(path, '.json'), ...json }).store = fields
    }
    this.#reader.remember(text, this.#value)
  }
}
