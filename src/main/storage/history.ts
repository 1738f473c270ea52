import { rmSync } from 'node:fs'
import type { Game } from '../engine/game'
import type { GameRecord } from '../engine/record'
import type { Collection } from './collection'
import type { Disk } from './disk'
import { Log } from './log'
import { recordsIn, renewed, type LogEntry } from './log-entries'
import { readSummary, summarise, withMarked, writeSummary, type Summary } from './summary'

/** Long enough to page through Statistics without reading the log again. */
const KEEP_RECORDS_MS = 20_000
const SAVE_SUMMARY_MS = 2000

/**
 * One player's finished games. A game is written to the log before it leaves the unfinished games, and the
 * summary is saved after both. So after a kill in between, the summary is made again, which ends the job.
 */
export class History {
  readonly log: Log
  /** Grows with each erasure, so that slow work can tell that its games are gone. */
  erasures = 0
  #summaryFile: string
  #summary: Summary | undefined
  #knownGames = 0
  #records: readonly GameRecord[] | undefined
  /** The IDs that are in the log, or on their way there, and may still be among the unfinished games. */
  #recorded = new Set<string>()
  #forgetting: NodeJS.Timeout | undefined
  #saving: NodeJS.Timeout | undefined

  constructor(
    private readonly disk: Disk,
    private readonly player: string,
    private readonly unfinishedGames: Collection<Game>,
  ) {
    this.log = new Log(disk, `${disk.home}games-${player}`, (how) => {
      if (how === 'mended') this.#summary = this.#records = undefined
      this.#settle()
    })
    this.#summaryFile = `${disk.home}games-${player}.summary.json`
    const saved = readSummary(disk.files, this.#summaryFile)
    this.log.stamp = saved?.stamp ?? null
    this.#summary = saved?.summary
    this.#knownGames = saved?.summary.games ?? 0
    if (!this.log.hasStampedLength() || unfinishedGames.file.wasRepaired) this.reread()
  }

  get summary(): Summary {
    return this.#summary ?? this.#summarise(this.records)
  }

  /** Oldest first. */
  get records(): readonly GameRecord[] {
    const records = this.#records ?? this.#read()
    clearTimeout(this.#forgetting)
    this.#forgetting = setTimeout(() => this.forgetRecords(), KEEP_RECORDS_MS).unref()
    return records
  }

  isRecorded({ id }: Game): boolean {
    return this.#recorded.has(id)
  }

  /** For the game that has just ended. Its record takes the place of the unfinished game. */
  add(record: GameRecord): void {
    this.#summary = summarise([record], this.summary)
    this.#recorded.add(record.id)
    this.#append([record])
  }

  /** For games from any time. */
  addAll(records: readonly GameRecord[]): void {
    if (records.length > 0) this.#append(records)
    this.#summarise(this.records)
  }

  addMarks(marked: readonly GameRecord[]): void {
    this.#summary = withMarked(this.summary, marked)
    this.#records &&= renewed(this.#records, marked)
    this.log.append(marked.map(({ id, endedAt, marks }) => ({ id, endedAt, marks })))
  }

  /** Trusts nothing, and repairs what it finds. */
  reread(): void {
    this.log.stamp = null
    this.#read()
    this.forgetRecords()
  }

  /** Frees their memory. */
  forgetRecords(): void {
    this.#records = undefined
  }

  saveSummary(): void {
    if (!this.#saving) return
    clearTimeout(this.#saving)
    this.#saving = undefined
    if (!this.log.isSaved || !this.log.isWhole || !this.unfinishedGames.file.isSaved) return
    const { summary } = this
    writeSummary(this.disk.files, this.#summaryFile, this.log.stamp && { stamp: this.log.stamp, summary })
  }

  /** Erases all games, or those that ended by some time. Throws if it cannot. */
  erase(upTo?: number): void {
    this.log.assertReadable()
    const kept = upTo === undefined ? [] : this.records.filter(({ endedAt }) => endedAt > upTo)
    this.unfinishedGames.remove((game) => this.isRecorded(game))
    rmSync(this.disk.files.pathOf(this.#summaryFile), { force: true })
    this.#knownGames = 0
    this.erasures++
    this.log.replace(kept)
    this.#records = undefined
    this.#summarise(kept)
  }

  #append(records: readonly GameRecord[]): void {
    this.#records = undefined
    this.log.append(records)
  }

  #read(): GameRecord[] {
    const { stamp } = this.log
    const records = recordsIn(this.log.read() as LogEntry[])
    if (!this.log.isWhole) return records
    this.#records = records
    if (!stamp || stamp !== this.log.stamp) this.#summarise(records)
    return records
  }

  #summarise(records: readonly GameRecord[]): Summary {
    if (this.log.isWhole) {
      if (records.length < this.#knownGames) this.disk.report({ kind: 'history-lost' })
      this.#knownGames = records.length
    }
    for (const { id } of records) this.#recorded.add(id)
    this.#settle()
    return (this.#summary = summarise(records))
  }

  #settle(): void {
    if (!this.log.isSaved) return
    const recorded = this.#recorded
    this.#recorded = new Set()
    if (recorded.size > 0)
      this.unfinishedGames.remove((game) => game.player === this.player && recorded.has(game.id))
    this.#saving ??= setTimeout(() => this.saveSummary(), SAVE_SUMMARY_MS).unref()
  }
}
