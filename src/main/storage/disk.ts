import { readdirSync, readFileSync, statSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import type { Discovery, Notice } from '../../shared/views/data'
import { causeOf, codeOf, StillUnread } from './errors'
import { Folder } from './folder'
import { homeOf } from './format'
import { Retries } from './retries'

export type Reading<Value> =
  { state: 'found'; value: Value } | { state: 'missing' | 'damaged' | 'newer' | 'unreadable' }

/** Reads files, keeps trying what fails, and collects what the player must be told. */
export class Disk {
  readonly files: Folder
  /** What comes before the name of each of this computer's own files. */
  readonly home: string
  /** Every write goes through these, so that one that fails is tried again. */
  readonly retries = new Retries(() => this.#review())
  #unread = new Map<string, 'newer' | 'unreadable'>()
  #progress: Notice[] = []
  #troubles: Notice[] = []
  #findings: Notice[] = []
  #keepers: (() => boolean)[] = []
  #hasCaughtUp = false
  #catchUpListeners: (() => void)[] = []

  constructor(
    readonly folder: string,
    hostName: string,
    private readonly onNoticesChanged: () => void,
  ) {
    this.files = new Folder(folder)
    this.home = homeOf(hostName)
  }

  get notices(): Notice[] {
    return [...this.#progress, ...this.#troubles, ...this.#findings]
  }

  /** The files that come from a newer HiLo, or could not be read at the last try. */
  get unread(): string[] {
    return [...this.#unread.keys()]
  }

  /** Those of the unread files that are being tried again. */
  get unreadable(): string[] {
    return this.unread.filter((file) => this.#unread.get(file) === 'unreadable')
  }

  get isCatchingUp(): boolean {
    return this.unreadable.length > 0
  }

  get isSaved(): boolean {
    return !this.#keepers.some((holdsUnsaved) => holdsUnsaved())
  }

  /** For whatever may hold work that is not on disk yet. */
  watch(holdsUnsaved: () => boolean): void {
    this.#keepers.push(holdsUnsaved)
  }

  report(finding: Discovery): void {
    if (this.#findings.some((known) => isDeepStrictEqual(known, finding))) return
    this.#findings.push(finding)
    this.onNoticesChanged()
  }

  dismissFindings(): void {
    this.#findings = []
  }

  showProgress(percent: number | null): void {
    const progress: Notice[] = percent === null ? [] : [{ kind: 'upgrading', percent }]
    if (isDeepStrictEqual(progress, this.#progress)) return
    this.#progress = progress
    this.onNoticesChanged()
  }

  /** The listener is called after a file that could not be read has been read after all. */
  onCaughtUp(listener: () => void): void {
    this.#catchUpListeners.push(listener)
  }

  /** Never throws. `load` is given the path of a file that is there. */
  read<Value>(file: string, load: (path: string) => Reading<Value>): Reading<Value> {
    let reading: Reading<Value>
    try {
      reading = this.files.has(file) ? load(this.files.pathOf(file)) : { state: 'missing' }
    } catch (error) {
      reading = { state: error instanceof SyntaxError ? 'damaged' : 'unreadable' }
    }

    const { state } = reading
    if (state === 'newer' && this.#unread.get(file) !== state && !this.#isToldOfMain(file, state))
      this.report({ kind: 'newer', file })
    if (state === 'newer' || state === 'unreadable') this.#unread.set(file, state)
    else if (this.#unread.delete(file)) this.#hasCaughtUp = true
    return reading
  }

  /** Keeps looking at the unreadable files of other folders, which no store of this computer would try again. */
  retryReading(): void {
    if (this.#unreadableElsewhere().length > 0) this.retries.runLater(this.#lookAgain, new StillUnread())
  }

  #lookAgain = (): void => {
    const load = (path: string): unknown =>
      statSync(path).isDirectory() ? readdirSync(path) : readFileSync(path)
    for (const file of this.#unreadableElsewhere())
      this.read(file, (path) => ({ state: 'found', value: load(path) }))
    if (this.#unreadableElsewhere().length > 0) throw new StillUnread()
  }

  #unreadableElsewhere(): string[] {
    return this.unreadable.filter((file) => !file.startsWith(this.home))
  }

  /** Tries once more to save. False if something would still be lost by quitting. */
  saveAll(): boolean {
    this.retries.flush()
    return this.isSaved
  }

  /** One notice does for a file and its spare copy. */
  #isToldOfMain(file: string, state: 'newer' | 'unreadable'): boolean {
    return file.includes('.spare.') && this.#unread.get(file.replace('.spare.', '.')) === state
  }

  #review(): void {
    const troubles = this.#currentTroubles()
    if (!isDeepStrictEqual(troubles, this.#troubles)) {
      this.#troubles = troubles
      this.onNoticesChanged()
    }
    if (!this.#hasCaughtUp) return
    this.#hasCaughtUp = false
    // Later, since whoever asked for the read may be halfway through a change.
    queueMicrotask(() => this.#catchUpListeners.forEach((listener) => listener()))
  }

  #currentTroubles(): Notice[] {
    const { errors } = this.retries
    if (errors.length === 0) return []
    try {
      this.files.has(`${this.home}any file`)
    } catch (error) {
      const kind = codeOf(error) === 'ENOTDIR' ? 'folder-is-file' : 'folder-unreachable'
      return [{ kind, folder: this.folder }]
    }

    const failure = errors.find((error) => !(error instanceof StillUnread))
    const unreadable = this.unreadable.filter((file) => !this.#isToldOfMain(file, 'unreadable'))
    return [
      ...(failure === undefined ? [] : [{ kind: 'saving-fails', cause: causeOf(failure) } as const]),
      ...unreadable.map((file) => ({ kind: 'unreadable', file }) as const),
    ]
  }
}
