/** A JSON file and its spare copy, read together. */
import { readFileSync } from 'node:fs'
import type { Discovery } from '../../shared/views/data'
import type { Disk, Reading } from './disk'
import { isFields, isNewerFormat, type Format, type Salvaged } from './format'

interface Contents<Value> extends Salvaged<Value> {
  /** The whole file's. */
  bytes: Buffer
}

export type Copy<Value> = Reading<Contents<Value>> & { file: string }

export interface Pair<Value> {
  main: Copy<Value>
  spare: Copy<Value>
  /** The best that the two hold, if they hold anything. */
  value: Value | undefined
}

export class PairReader<Value> {
  /** The two copies are nearly always the same, and the same as last time, so they need checking only once. */
  #latest: Contents<Value> | undefined

  constructor(
    private readonly disk: Disk,
    private readonly name: string,
    private readonly format: Format<Value>,
    private readonly version: number,
  ) {}

  read(): Pair<Value> {
    const main = this.#readCopy(`${this.name}.json`)
    const spare = this.#readCopy(`${this.name}.spare.json`)
    const [first, second] = [main, spare].flatMap((copy) =>
      copy.state === 'found' ? [copy.value.value] : [],
    )
    const value = first && second && !isSound(main) ? this.format.mend(first, second) : first
    return { main, spare, value }
  }

  /** What has just been written needs no checking when it is read back. */
  remember(bytes: Buffer, value: Value): void {
    this.#latest = { bytes, value, dropped: 0 }
  }

  #readCopy(file: string): Copy<Value> {
    const reading = this.disk.read<Contents<Value>>(file, (path) => {
      const bytes = readFileSync(path)
      if (this.#latest?.bytes.equals(bytes)) return { state: 'found', value: this.#latest }
      const json: unknown = JSON.parse(new TextDecoder().decode(bytes))
      if (isNewerFormat(json, this.version)) return { state: 'newer' }
      const salvaged =
        isFields(json) && json.format === this.version && this.format.salvage(json[this.format.field])
      if (!salvaged) return { state: 'damaged' }
      this.#latest = { ...salvaged, bytes }
      return { state: 'found', value: this.#latest }
    })
    return { ...reading, file }
  }
}

export function isSound(copy: Copy<unknown>): boolean {
  return copy.state === 'found' && copy.value.dropped === 0
}

export function isDamaged(copy: Copy<unknown>): boolean {
  return copy.state === 'damaged' || (copy.state === 'found' && copy.value.dropped > 0)
}

/** Such a file is never written over. */
export function isUnread({ state }: { state: Reading<unknown>['state'] }): boolean {
  return state === 'newer' || state === 'unreadable'
}

/** What to tell the player once the pair is repaired. */
export function findingIn({ main, spare }: Pair<unknown>): Discovery | null {
  if (isSound(main)) {
    return isDamaged(spare) ? { kind: 'damaged', file: spare.file, extent: 'whole', recovered: true } : null
  }
  const recovered = isSound(spare)
  if (isUnread(main) || (main.state === 'missing' && !recovered && !isDamaged(spare))) return null
  if (main.state === 'missing' && recovered) return { kind: 'missing', file: main.file }
  return { kind: 'damaged', file: main.file, extent: main.state === 'found' ? 'part' : 'whole', recovered }
}
