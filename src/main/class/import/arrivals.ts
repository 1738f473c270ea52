/** Tells what is new in a folder, each time that it is asked. */
import { lstat, readdir, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { MAX_HAND_IN_FILES } from '../../../shared/class-limits'
import { isLitter, kindOf } from '../../../shared/hand-in-files'
import { findHandIns } from '../hand-in/find'
import { only, readFiles, type Delivered } from './read'

export interface Arrival {
  delivered: Delivered
  /** Until this is called, the file is still new. */
  accept: () => void
}

interface Known {
  /** Its size and time. */
  stamp: string
  /** How many looks have found that stamp. */
  looks: number
  /** `locked`: it was told as unreadable, but the system may yet let it be read. */
  state: 'waiting' | 'locked' | 'told'
}

/** A file that seems cut short may still be being written, and is told only after this many looks find it the same. */
export const LOOKS_TO_SETTLE = 4
/** Each question to a share takes a while, so the files that were told take turns to be checked for changes. */
export const CHECKS_PER_LOOK = 200
const MAX_FOLDERS = 2 * MAX_HAND_IN_FILES

export class Arrivals {
  #folder: string
  /** Nothing is forgotten, since a share that is away can look like an empty folder. */
  #known = new Map<string, Known>()
  #turn = 0

  constructor(folder: string) {
    this.#folder = folder
  }

  /** The files that are worth a look now. Throws if the folder is away. */
  async candidates(): Promise<string[]> {
    const names = await this.#list()
    const isTold = (name: string): boolean => this.#known.get(name)?.state === 'told'
    const told = names.filter(isTold)
    const start = this.#turn < told.length ? this.#turn : 0
    this.#turn = start + CHECKS_PER_LOOK
    return [...names.filter((name) => !isTold(name)), ...told.slice(start, this.#turn)]
  }

  /** Null if there is nothing to tell of the file, or not yet. */
  async lookAt(name: string): Promise<Arrival | null> {
    const path = join(this.#folder, name)
    const facts = await stat(path).catch(() => null)
    if (!facts) return null
    const mayHoldHandIn = kindOf(name) !== null
    // A video that grows as it is copied in is named only once.
    const stamp = mayHoldHandIn ? `${facts.size} ${facts.mtimeMs}` : ''
    const before = this.#known.get(name)
    const file: Known = before?.stamp === stamp ? before : { stamp, looks: 0, state: 'waiting' }
    this.#known.set(name, file)
    const isSettled = ++file.looks >= LOOKS_TO_SETTLE
    if (file.state === 'told' || (file.looks > 1 && !isSettled)) return null

    let isLocked = false
    const bytes = (): Promise<Uint8Array> =>
      readFile(path).catch((error: unknown) => {
        isLocked = true
        throw error
      })
    // Each file has the limits to itself, so neither a term's files nor one huge one can stop the rest.
    const reading = await readFiles([{ name, content: { size: facts.size, bytes } }])
    const delivered = 'refusal' in reading ? only({ unreadable: [name] }) : reading
    if (isLocked && file.state === 'locked') return null
    if (mayHoldHandIn && !isSettled && !isWhole(delivered)) return null
    // If it is not accepted, the next look need not wait.
    file.looks = LOOKS_TO_SETTLE
    return { delivered, accept: () => void (file.state = isLocked ? 'locked' : 'told') }
  }

  /** Links are not followed, since they may lead round in a circle. */
  async #list(): Promise<string[]> {
    const files: string[] = []
    const folders = ['']
    for (const folder of folders) {
      const listing = readdir(join(this.#folder, folder), { withFileTypes: true })
      for (const entry of await (folder === '' ? listing : listing.catch(() => []))) {
        if (isLitter(entry.name)) continue
        const name = folder + entry.name
        // Windows lists every reparse point as a link, even a file in OneDrive. Asked about one, it tells them apart.
        const facts = entry.isSymbolicLink()
          ? await lstat(join(this.#folder, name)).catch(() => entry)
          : entry
        if (facts.isFile()) files.push(name)
        else if (facts.isDirectory() && folders.length < MAX_FOLDERS) folders.push(`${name}/`)
      }
    }
    return files
  }
}

function isWhole({ texts }: Delivered): boolean {
  const finds = texts.flatMap(({ text }) => [...findHandIns(text)])
  return finds.length > 0 && finds.every((found) => !('cause' in found))
}
