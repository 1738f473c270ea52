/** Looks again and again for what is new in a folder, since a network share does not report its changes. */
import { lstat, readdir, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { MAX_HAND_IN_BYTES, MAX_HAND_IN_FILES } from '../../../shared/class-limits'
import { isLitter, kindOf } from '../../../shared/hand-in-files'
import { DAMAGES } from '../../../shared/views/collecting'
import { NO_ANSWER_MS } from '../hand-in/save'
import type { Fate } from './collect'
import { readFiles, type Delivery } from './read'

interface Seen {
  name: string
  /** The file's size and time, and the first look that found them. */
  stamp: string
  since: number
  troubles: Fate[]
  /** The system would not let it be read, but may yet. */
  isLocked?: boolean
  isDismissed?: boolean
}
type Arrival = { seen: Seen; deliveries: Delivery[] }

/** A file that seems cut short may still be being written, so that is told only after so many more looks. */
export const LOOKS_TO_SETTLE = 3
/** Each question to a share takes a while, so the files that were read take turns to be checked for changes. */
export const FILES_AT_ONCE = 200
const TROUBLES: Fate['kind'][] = ['otherSet', 'unreadable', ...DAMAGES]

export class FolderWatch {
  isReachable = true
  /** Those that vanish are kept, since a share that is away can look like an empty folder. */
  readonly seen = new Map<string, Seen>()
  #looks = 0

  /** If `take` throws, its files are offered again. */
  constructor(
    readonly folder: string,
    private readonly take: (deliveries: Delivery[]) => Promise<Fate[]>,
    private readonly onChange: () => void,
  ) {}

  /** What could not be added, of the files as they now are. */
  get troubles(): Fate[] {
    return [...this.seen.values()].flatMap(({ since, troubles, isDismissed }) =>
      troubles.filter((each) => !isDismissed && (isFinal(each) || this.#looks - since >= LOOKS_TO_SETTLE)),
    )
  }

  async look(): Promise<void> {
    const told = this.troubles.length
    const noAnswer = setTimeout(() => this.#tellReachable(false), NO_ANSWER_MS).unref()
    const names = await filesIn(this.folder).catch(() => null)
    clearTimeout(noAnswer)
    this.#tellReachable(names !== null)
    this.#looks++

    const turns = Math.ceil((names?.length ?? 0) / FILES_AT_ONCE)
    const batch: Arrival[] = []
    for (const [index, name] of (names ?? []).entries()) {
      const isDone = this.seen.get(name)?.troubles.every(isFinal)
      if (isDone && index % turns !== this.#looks % turns) continue
      batch.push(...(await this.#readIfNew(name)))
      if (isFull(batch)) await this.#deliver(batch.splice(0))
    }
    if (batch.length > 0) await this.#deliver(batch)
    if (this.troubles.length !== told) this.onChange()
  }

  async #readIfNew(name: string): Promise<Arrival[]> {
    const path = join(this.folder, name)
    const facts = kindOf(name) && (await stat(path).catch(() => null))
    if (!facts) return []
    const seen: Seen = { name, stamp: `${facts.size} ${facts.mtimeMs}`, since: this.#looks, troubles: [] }
    const before = this.seen.get(name)
    const isSame = before?.stamp === seen.stamp
    if (isSame && !before.isLocked) return []

    const bytes = (): Promise<Buffer> =>
      readFile(path).catch((error: unknown) => {
        seen.isLocked = true
        throw error
      })
    // Each file has the limits to itself, so neither a term's files nor one huge one can stop the rest.
    const reading = readFiles([{ name, content: { size: facts.size, bytes } }])
    const deliveries = await reading.catch((): Delivery[] => [{ file: name, kind: 'unreadable' }])
    return isSame && seen.isLocked ? [] : [{ seen, deliveries }]
  }

  async #deliver(batch: Arrival[]): Promise<void> {
    const fates = await this.take(batch.flatMap(({ deliveries }) => deliveries))
    const troubles = fates.filter(({ kind }) => TROUBLES.includes(kind))
    for (const { seen, deliveries } of batch) {
      const files = new Set(deliveries.map(({ file }) => file))
      this.seen.set(seen.name, { ...seen, troubles: troubles.filter(({ file }) => files.has(file)) })
    }
    this.onChange()
  }

  #tellReachable(isReachable: boolean): void {
    if (isReachable === this.isReachable) return
    this.isReachable = isReachable
    this.onChange()
  }
}

/** A trouble with a whole hand-in does not come of a file that is still being written. */
function isFinal({ handIn }: Fate): boolean {
  return handIn !== undefined
}

function isFull(batch: Arrival[]): boolean {
  const deliveries = batch.flatMap((each) => each.deliveries)
  const size = deliveries.reduce((sum, each) => sum + ('text' in each ? each.text.length : 0), 0)
  return batch.length >= FILES_AT_ONCE || size > MAX_HAND_IN_BYTES
}

/** Links are not followed, since they may lead round in a circle. Throws if the folder is away. */
async function filesIn(root: string): Promise<string[]> {
  const files: string[] = []
  const folders = ['']
  for (const folder of folders) {
    const listing = readdir(join(root, folder), { withFileTypes: true })
    for (const entry of await (folder === '' ? listing : listing.catch(() => []))) {
      if (isLitter(entry.name)) continue
      const name = folder + entry.name
      // Windows lists every reparse point as a link, even a file in OneDrive. Asked about one, it tells them apart.
      const facts = entry.isSymbolicLink() ? await lstat(join(root, name)).catch(() => entry) : entry
      if (facts.isFile()) files.push(name)
      else if (facts.isDirectory() && folders.length < 2 * MAX_HAND_IN_FILES) folders.push(`${name}/`)
    }
  }
  return files
}
