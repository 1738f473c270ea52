import { readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs'
import type { Disk } from '../disk'
import { StillUnread } from '../errors'
import type { Folder } from '../folder'
import type { Format } from '../format'
import { findingIn, isDamaged, isSound, isUnread, PairReader, type Pair } from '../pair'
import { setAside } from '../set-aside'

const HISTORY = 'history'
const HISTORY_FILE = /^([\da-f]{2})(\.spare)?\.json$/

/** The files of format 1 that one pass of the migration has read. */
export class OldFiles {
  #pairs = new Map<string, Pair<unknown>>()
  /** For each thing that could not be read, a way to find out whether it can be now. */
  #unreadable = new Map<string, () => boolean>()

  constructor(private readonly disk: Disk) {}

  get hasAny(): boolean {
    return this.#pairs.size > 0
  }

  read<Value>(name: string, format: Format<Value>): Value {
    const reader = new PairReader(this.disk, name, format, 1, fileParser())
    const pair = reader.read()
    if (isUnreadable(pair)) this.#unreadable.set(name, () => !isUnreadable(reader.read()))
    else if (pair.main.state !== 'missing' || pair.spare.state !== 'missing') this.#pairs.set(name, pair)

    const finding = isUnreadable(pair) ? null : findingIn(pair)
    if (finding) this.disk.report(finding)
    return pair.value ?? format.empty
  }

  /** The two-letter names of the history files, or null if they cannot be listed. */
  listHistory(): string[] | null {
    const listing = this.disk.read(HISTORY, (path) => ({ state: 'found', value: readdirSync(path) }))
    if (listing.state === 'found')
      return [...new Set(listing.value.flatMap((file) => HISTORY_FILE.exec(file)?.[1] ?? []))]
    if (listing.state === 'missing') return []
    this.#unreadable.set(HISTORY, () => this.listHistory() !== null)
    return null
  }

  /** Removes what was read, in the order it was read. Damaged bytes are kept, and a newer file stays as it is. */
  retire(): void {
    // The next pass needs the settings, for the players that it finds.
    if (this.#unreadable.has('players')) this.#pairs.delete('settings')
    const { files } = this.disk
    this.disk.keepTrying(() => {
      for (const [name, { main, spare }] of this.#pairs) {
        // The better copy goes last.
        for (const copy of isSound(main) ? [spare, main] : [main, spare]) {
          if (isUnread(copy) || !files.has(copy.file)) continue
          if (isDamaged(copy)) setAside(files, copy.file)
          rmSync(files.pathOf(copy.file))
        }
        this.#pairs.delete(name)
      }
      if (files.has(HISTORY) && this.#unreadable.size === 0 && files.list(HISTORY).length === 0)
        rmdirSync(files.pathOf(HISTORY))
    })
  }

  whenMoreCanBeRead(listener: () => void): void {
    if (this.#unreadable.size === 0) return
    this.disk.keepTrying(() => {
      if (![...this.#unreadable.values()].some((isReadable) => isReadable())) throw new StillUnread()
      listener()
    })
  }
}

export function holdsOldGames(file: string): boolean {
  return file === HISTORY || /^(games|history\/[\da-f]{2})(\.spare)?\.json$/.test(file)
}

/** Those that the migration has not been able to take in. The first two say enough. */
export function oldGameFiles(files: Folder): string[] {
  const all = [...files.list('.'), ...files.list(HISTORY).map((name) => `${HISTORY}/${name}`)]
  return all.filter((file) => file !== HISTORY && holdsOldGames(file)).slice(0, 2)
}

function isUnreadable({ main, spare }: Pair<unknown>): boolean {
  return main.state === 'unreadable' || spare.state === 'unreadable'
}

/** A spare copy nearly always has the text of its main file, and is then not parsed again. */
function fileParser(): (path: string) => unknown {
  let latest: { text: string; json: unknown } | undefined
  return (path) => {
    // Trimming drops the byte-order mark that an editor may add.
    const text = readFileSync(path, 'utf8').trimStart()
    if (latest?.text !== text) latest = { text, json: JSON.parse(text) }
    return latest.json
  }
}
