import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as letOthersRun } from 'node:timers/promises'
import type { GameRecord } from '../engine/record'
import { digestOf, fileDigestSchema, type Digest, type FileDigest } from './digest'
import type { Disk } from './disk'
import { distinct, listFormat, type Fields, type Format, type Salvaged } from './format'
import { SafeFile } from './safe-file'
import { guardOf, recordSchema } from './schemas'

const FOLDER = 'history'
const FILE_NAME = /^([\da-f]{2})(\.spare)?\.json$/

const isRecord = guardOf(recordSchema)
const summaryFormat = listFormat('files', guardOf(fileDigestSchema), ({ file }) => file)

/** A record's ID names its file, so no record can be filed twice and no file grows large. */
const fileOf = (id: string): string => id.slice(0, 2)
const idOf = ({ id }: GameRecord): string => id

function formatOf(file: string): Format<readonly GameRecord[]> {
  return listFormat('records', (json): json is GameRecord => isRecord(json) && fileOf(json.id) === file, idOf)
}

function takeOnTrust({ records }: Fields): Salvaged<readonly GameRecord[]> | null {
  return Array.isArray(records) ? { value: records, dropped: 0 } : null
}

/** Every finished game. Nothing is read until it is needed, and a summary spares play from reading the rest. */
export class History {
  #open = new Map<string, SafeFile<readonly GameRecord[]>>()
  #names: Set<string> | undefined
  #summary: SafeFile<readonly FileDigest[]> | undefined
  #digests = new Map<string, FileDigest>()

  constructor(private readonly disk: Disk) {}

  find(id: string): GameRecord | undefined {
    const name = fileOf(id)
    return this.#fileNames().has(name) ? this.#file(name).value.find((record) => record.id === id) : undefined
  }

  async all(): Promise<GameRecord[]> {
    for (const name of this.#fileNames()) {
      if (this.#open.has(name)) continue
      this.#file(name)
      await letOthersRun()
    }
    return new Array<GameRecord>().concat(...[...this.#open.values()].map(({ value }) => value))
  }

  /** Files a record that is not there yet. True once it is safely on disk. */
  add(record: GameRecord): boolean {
    return this.#addTo(fileOf(record.id), [record])
  }

  async addAll(records: readonly GameRecord[]): Promise<void> {
    const byFile = new Map<string, GameRecord[]>(records.map(({ id }) => [fileOf(id), []]))
    for (const record of records) byFile.get(fileOf(record.id))?.push(record)
    for (const [name, group] of byFile) {
      this.#addTo(name, group)
      await letOthersRun()
    }
  }

  async removePlayer(player: string): Promise<void> {
    for (const name of this.#fileNames()) {
      const { value } = this.#file(name)
      const kept = value.filter((record) => record.player !== player)
      if (kept.length < value.length) this.#save(name, kept)
      await letOthersRun()
    }
    this.saveSummary()
  }

  digests(): Digest[] {
    return [...this.#fileNames()].map((name) => this.#digest(name))
  }

  /** Reads each file that changed since it was summarised, which is also how damage is found early. */
  async check(): Promise<void> {
    const isGone = ({ file, players }: FileDigest): boolean =>
      players.length > 0 && !this.#fileNames().has(file)
    if (this.#summaryFile().value.some(isGone)) this.disk.report({ kind: 'history-lost' })
    for (const name of this.#fileNames()) {
      this.#digest(name)
      await letOthersRun()
    }
    this.saveSummary()
  }

  saveSummary(): void {
    if (!this.#summary) return
    const before = this.#summary.value
    const now = [...this.#fileNames()].map((name) => this.#digest(name))
    if (now.length !== before.length || now.some((digest) => !before.includes(digest)))
      this.#summary.save(now)
  }

  #addTo(name: string, records: GameRecord[]): boolean {
    this.#save(name, distinct([...this.#file(name).value, ...records], idOf))
    return this.#file(name).isSaved
  }

  #save(name: string, records: GameRecord[]): void {
    this.#file(name).save(records)
    this.#fileNames().add(name)
    this.#digests.delete(name)
  }

  #digest(name: string): FileDigest {
    let digest = this.#digests.get(name)
    if (digest) return digest

    digest = this.#digestIfUnchanged(name)
    if (!digest || this.#open.get(name)?.isSaved === false) {
      const file = this.#file(name)
      digest = { file: name, stamp: file.isSaved ? this.#stamp(name) : 'unsaved', ...digestOf(file.value) }
    }
    this.#digests.set(name, digest)
    return digest
  }

  #digestIfUnchanged(name: string): FileDigest | undefined {
    return this.#summaryFile().value.find(({ file, stamp }) => file === name && stamp === this.#stamp(name))
  }

  #summaryFile(): SafeFile<readonly FileDigest[]> {
    return (this.#summary ??= new SafeFile(this.disk, `${FOLDER}/summary`, summaryFormat))
  }

  #stamp(name: string): string {
    try {
      const { size, mtimeMs } = statSync(join(this.disk.folder, FOLDER, `${name}.json`))
      return `${size} ${mtimeMs}`
    } catch {
      return 'missing'
    }
  }

  #file(name: string): SafeFile<readonly GameRecord[]> {
    let file = this.#open.get(name)
    if (file) return file
    // Every record was checked when its file was summarised, and checking takes longer than reading.
    const salvage = this.#digestIfUnchanged(name) && takeOnTrust
    file = new SafeFile(this.disk, `${FOLDER}/${name}`, formatOf(name), salvage)
    this.#open.set(name, file)
    return file
  }

  #fileNames(): Set<string> {
    return (this.#names ??= new Set(this.#listFolder().flatMap((file) => FILE_NAME.exec(file)?.[1] ?? [])))
  }

  #listFolder(): string[] {
    try {
      return readdirSync(join(this.disk.folder, FOLDER))
    } catch (error) {
      const isAbsent = error instanceof Error && 'code' in error && error.code === 'ENOENT'
      if (!isAbsent) this.disk.report({ kind: 'unreadable', file: FOLDER })
      return []
    }
  }
}
