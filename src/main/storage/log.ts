import { readFileSync, statSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import type { Disk } from './disk'
import { StillUnread } from './errors'
import { findingInLog, HEADER, readCopy, type LogCopy } from './log-copy'
import { checksumOfStart, makeLine, parseLine, stampOf, type Stamp } from './lines'
import { isUnread } from './pair'
import { setAside } from './set-aside'
import { appendToFile, replaceFile } from './write-file'

/** An append-only file of lines, and its spare copy. A line is lost only if it is damaged in both. */
export class Log {
  /** What both copies should hold. Null if that is not known. */
  stamp: Stamp | null = null
  readonly files: readonly string[]
  #unsaved: string[] = []

  constructor(
    private readonly disk: Disk,
    name: string,
    private readonly onSaved: (how: 'appended' | 'mended') => void,
  ) {
    this.files = [`${name}.jsonl`, `${name}.spare.jsonl`]
    disk.watch(() => this.#unsaved.length > 0)
  }

  get isSaved(): boolean {
    return this.#unsaved.length === 0 && !this.disk.retries.isWaiting(this.#save)
  }

  get isWhole(): boolean {
    return !this.files.some((file) => this.disk.unread.includes(file))
  }

  append(entries: readonly object[]): void {
    for (const entry of entries) this.#unsaved.push(makeLine(entry))
    this.disk.retries.run(this.#save)
  }

  /** Every entry that can be had, saved or not. Whatever is wrong with the files is repaired on the way. */
  read(): unknown[] {
    const lines = this.#linesIfAsStamped()
    if (lines) return lines.slice(1, -1).concat(this.#unsaved).map(parseLine)

    this.stamp = null
    const salvage = this.#salvage()
    if (salvage.copies.every(({ text }) => text === salvage.text)) this.stamp = stampOf(salvage.text)
    if (!this.stamp || this.#unsaved.length > 0) this.disk.retries.run(this.#save)
    return salvage.lines.slice(1).map(parseLine)
  }

  /** A quick look. Only `isAsStamped` proves anything. */
  hasStampedLength(): boolean {
    try {
      return this.files.every((file) => statSync(this.disk.files.pathOf(file)).size === this.stamp?.bytes)
    } catch {
      return false
    }
  }

  /** Compares both copies with the checksum. */
  async isAsStamped(): Promise<boolean> {
    const { stamp } = this
    if (!stamp || !this.hasStampedLength()) return false
    for (const file of this.files) {
      const checksum = await checksumOfStart(this.disk.files.pathOf(file), stamp.bytes).catch(() => null)
      if (checksum !== stamp.checksum) return false
    }
    return true
  }

  /** Throws if a copy is newer or cannot be read. */
  assertReadable(): void {
    if (!this.files.map((file) => readCopy(this.disk, file)).some(isUnread)) return
    this.disk.retries.run(this.#save)
    throw new StillUnread()
  }

  /** Puts some entries in the place of all. An empty log stays, since a roaming profile can bring a removed file back. */
  replace(entries: readonly object[]): void {
    const text = textOf([HEADER, ...entries.map(makeLine)])
    const isUsed = entries.length > 0 || this.files.some((file) => this.disk.files.has(file))
    this.stamp = null
    if (isUsed) {
      for (const file of this.files.toReversed()) replaceFile(this.disk.files.prepare(file), text)
      this.stamp = stampOf(text)
    }
    this.#unsaved = []
  }

  #save = (): void => {
    if (!this.stamp || !this.isWhole || !this.hasStampedLength()) return this.#mend()
    const text = textOf(this.#unsaved)
    for (const file of this.files) appendToFile(this.disk.files.prepare(file), text)
    this.stamp = stampOf(text, this.stamp)
    this.#unsaved = []
    this.onSaved('appended')
  }

  /** Makes each copy that can be read hold every sound line of both. */
  #mend(): void {
    this.stamp = null
    const { copies, lines, text } = this.#salvage()
    const finding = findingInLog(copies, lines.length)
    if (finding) this.disk.report(finding)

    const isUnused = lines.length === 1 && copies.every(({ state }) => state !== 'found')
    const failures: unknown[] = copies.some(({ state }) => state === 'unreadable') ? [new StillUnread()] : []
    for (const copy of isUnused ? [] : copies) {
      try {
        if (!isUnread(copy)) this.#rewrite(copy, text)
      } catch (error) {
        // One stuck copy must not keep a game from the other.
        failures.unshift(error)
      }
    }
    if (failures.length > 0) throw failures[0]
    if (copies.every(isUnread)) return
    this.stamp = isUnused || !this.isWhole ? null : stampOf(text)
    this.#unsaved = []
    this.onSaved('mended')
  }

  #rewrite({ file, text: held, isDamaged }: LogCopy, text: string): void {
    if (held === text) return
    const path = this.disk.files.prepare(file)
    if (isDamaged) setAside(this.disk.files, file)
    if (held !== '' && text.startsWith(held)) appendToFile(path, text.slice(held.length))
    else replaceFile(path, text)
  }

  #salvage(): { copies: LogCopy[]; lines: string[]; text: string } {
    const copies = this.files.map((file) => readCopy(this.disk, file))
    // In the order of the fuller copy, which then need not be rewritten.
    const fullerFirst = copies.toSorted((one, other) => other.lines.length - one.lines.length)
    const lines = [...new Set([HEADER].concat(...fullerFirst.map(({ lines }) => lines), this.#unsaved))]
    return { copies, lines, text: textOf(lines) }
  }

  #linesIfAsStamped(): string[] | null {
    if (!this.stamp || !this.isWhole) return null
    const main = this.disk.read(this.files[0] ?? '', (path) => ({
      state: 'found',
      value: readFileSync(path),
    }))
    const isAsStamped = main.state === 'found' && crc32(main.value) === this.stamp.checksum
    return isAsStamped ? main.value.toString().split('\n') : null
  }
}

function textOf(lines: readonly string[]): string {
  return lines.length > 0 ? `${lines.join('\n')}\n` : ''
}
