import { randomUUID } from 'node:crypto'
import { copyFileSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { DAMAGED_MARK, type Disk } from './disk'
import { FORMAT_VERSION, isFields, isNewerFormat, type Format, type Salvaged } from './format'
import { TextStore } from './text-store'

type Reading<Value> =
  ({ state: 'read' } & Salvaged<Value>) | { state: 'missing' | 'damaged' | 'newer' | 'unreadable' }

/** A value that is read once, served from memory, and written to a file and its spare copy at each change. */
export class SafeFile<Value> {
  /** True if the file was not sound, so that its value may come from the spare copy. */
  readonly wasRepaired: boolean
  #value: Value
  #main: TextStore
  #spare: TextStore
  /** A file that is newer or cannot be read is never written over. */
  #locked = false
  /** A spare copy is looked at only when it is needed, or about to be written over. */
  #spareState: 'unseen' | 'ours' | 'newer' = 'unseen'
  /** Damaged files, with where to keep their bytes before anything replaces them. */
  #toSetAside = new Map<string, string>()

  constructor(
    private readonly disk: Disk,
    private readonly name: string,
    private readonly format: Format<Value>,
    /** A quicker way to read a file that is known to be sound. The spare copy is always checked in full. */
    salvageMain = format.salvage,
  ) {
    this.#main = new TextStore(join(disk.folder, `${name}.json`))
    this.#spare = new TextStore(join(disk.folder, `${name}.spare.json`))
    const main = this.#read(this.#main, salvageMain)
    this.wasRepaired = !isSound(main)
    this.#value = main.state === 'read' ? main.value : format.empty
    if (this.wasRepaired) this.#repair(main)
  }

  get value(): Value {
    return this.#value
  }

  get isSaved(): boolean {
    return !this.#locked && !this.disk.isWaiting(this.#write)
  }

  save(value: Value): void {
    this.#value = value
    if (!this.#locked) this.disk.write(this.#write)
  }

  #write = (): void => {
    if (this.#spareState === 'unseen') this.#checkSpare()
    for (const [path, keptAs] of this.#toSetAside) {
      if (existsSync(path)) copyFileSync(path, keptAs)
      this.#toSetAside.delete(path)
    }
    const text = JSON.stringify({ format: FORMAT_VERSION, ...this.format.toFields(this.#value) })
    this.#main.write(text)
    if (this.#spareState === 'ours') this.#spare.write(text)
  }

  #checkSpare(): void {
    const file = `${this.name}.spare.json`
    const spare = this.#read(this.#spare, this.format.salvage)
    this.#spareState = spare.state === 'newer' ? 'newer' : 'ours'
    if (spare.state === 'newer') this.disk.report({ kind: 'newer', file })
    else if (spare.state === 'damaged' || (spare.state === 'read' && spare.dropped > 0)) {
      this.#setAside(this.#spare)
      this.disk.report({ kind: 'damaged', file, extent: 'whole', recovered: true })
    }
  }

  #repair(main: Reading<Value>): void {
    const file = `${this.name}.json`
    const spare = this.#read(this.#spare, this.format.salvage)
    this.#spareState = 'ours'
    if (main.state === 'missing' && spare.state === 'missing') return
    if (spare.state === 'read') this.#value = this.format.mend(this.#value, spare.value)

    for (const { state } of [main, spare]) {
      if (state !== 'newer' && state !== 'unreadable') continue
      this.#locked = true
      return this.disk.report({ kind: state, file })
    }

    if (main.state !== 'missing') this.#setAside(this.#main)
    if (spare.state !== 'missing' && !isSound(spare)) this.#setAside(this.#spare)
    this.save(this.#value)

    const recovered = isSound(spare)
    if (main.state === 'missing' && recovered) this.disk.report({ kind: 'missing', file })
    else
      this.disk.report({ kind: 'damaged', file, extent: main.state === 'read' ? 'part' : 'whole', recovered })
  }

  #setAside({ path }: TextStore): void {
    this.#toSetAside.set(path, path.replace(/\.json$/, `${DAMAGED_MARK}${randomUUID().slice(0, 8)}.json`))
  }

  #read(store: TextStore, salvage: Format<Value>['salvage']): Reading<Value> {
    let json: unknown
    try {
      const text = store.read()
      if (text === undefined) return { state: 'missing' }
      // Trimming drops the byte-order mark that an editor may add.
      json = JSON.parse(text.trimStart())
    } catch (error) {
      return { state: error instanceof SyntaxError ? 'damaged' : 'unreadable' }
    }
    if (!isFields(json)) return { state: 'damaged' }
    if (isNewerFormat(json)) return { state: 'newer' }
    const salvaged = json.format === FORMAT_VERSION && salvage(json)
    return salvaged ? { state: 'read', ...salvaged } : { state: 'damaged' }
  }
}

function isSound(reading: Reading<unknown>): boolean {
  return reading.state === 'read' && reading.dropped === 0
}
