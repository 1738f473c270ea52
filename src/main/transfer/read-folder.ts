/** Reads another computer's folder, or one of an older format, as if it were a backup. It changes nothing there. */
import { setImmediate as letOthersRun } from 'node:timers/promises'
import * as v from 'valibot'
import type { Discovery } from '../../shared/views/data'
import type { Game } from '../engine/game'
import type { GameRecord } from '../engine/record'
import { fileOf, type CollectionSpec } from '../storage/collection'
import type { Disk } from '../storage/disk'
import { id } from '../storage/fields'
import { listFormat, type Format } from '../storage/format'
import { parseLine } from '../storage/lines'
import { findingInLog, readCopy } from '../storage/log-copy'
import { recordsIn, type LogEntry } from '../storage/log-entries'
import { readPair, type OtherFolder } from '../storage/other-folders'
import { findingIn, isDamaged } from '../storage/pair'
import { PLAYERS } from '../storage/player'
import { UNFINISHED_GAMES } from '../storage/schemas'
import { FOUND_SETTINGS, upgradeSettings } from '../storage/settings-store'
import { readSummary } from '../storage/summary'
import { YOU_CHOOSE_GAMES } from '../storage/you-choose'
import { withOwners, withSharedPreferences, type Backup } from './backup'
import { oldPlayer, oldRecord, oldUnfinished } from './old-formats'

const keyOf = (item: { id: string }): string => item.id
const OLD_PLAYERS = listFormat('players', { schema: oldPlayer, keyOf })
const OLD_GAMES = listFormat<Game | GameRecord>('games', {
  schema: v.lazy((json) => ('outcome' in Object(json) ? oldRecord : oldUnfinished)),
  keyOf,
})
const OLD_RECORDS = listFormat('records', { schema: oldRecord, keyOf })
const OLD_SUMMARY = listFormat('files', {
  schema: v.object({ file: v.string(), players: v.array(id) }),
  keyOf: ({ file }) => file,
})

export class FolderReader {
  /** What was found wrong, and the files that have damaged bytes. */
  readonly findings: Discovery[] = []
  readonly damaged: string[] = []

  constructor(
    private readonly disk: Disk,
    private readonly folder: OtherFolder,
    private readonly onProgress: (share: number) => void,
  ) {}

  /** Of the logs, which are large, only those among the `changed` files are read. */
  async read(files: string[], changed: string[], specs: CollectionSpec<object>[]): Promise<Backup> {
    const settings = upgradeSettings(this.#pair('settings', FOUND_SETTINGS), this.folder.format)
    if (this.folder.format === 1)
      return withSharedPreferences(withOwners({ settings, ...(await this.#readFormat1(namesOf(files))) }))

    const collections: Record<string, object[]> = {}
    for (const name of namesOf(files)) {
      const spec = specOfFile(name, specs)
      if (spec) collections[spec.name] = [...(collections[spec.name] ?? []), ...this.#list(name, spec)]
    }
    const logs = namesOf(changed).filter((name) => name.startsWith('games-'))
    return withOwners({
      settings,
      collections,
      players: this.#list('players', PLAYERS),
      unfinished: this.#list('unfinished', UNFINISHED_GAMES),
      records: await this.#eachInTurn(logs, (name) => this.#log(name)),
    })
  }

  async #readFormat1(names: string[]): Promise<Omit<Backup, 'settings'>> {
    const summary = this.#pair('history/summary', OLD_SUMMARY)
    const players = this.#pair('players', OLD_PLAYERS)
    const games = this.#pair('games', OLD_GAMES)
    const youChoose = this.#pair('you-choose', listFormat('games', YOU_CHOOSE_GAMES))
    if (summary.some(({ file, players }) => players.length > 0 && !names.includes(`history/${file}`)))
      this.findings.push({ kind: 'history-lost' })

    const history = names.filter((name) => /^history\/..$/.test(name))
    const records = await this.#eachInTurn(history, (name) => this.#pair(name, OLD_RECORDS))
    return {
      players,
      records: records.concat(games.filter((game) => 'outcome' in game)),
      unfinished: games.filter((game): game is Game => !('outcome' in game)),
      collections: { [YOU_CHOOSE_GAMES.name]: youChoose },
    }
  }

  async #eachInTurn(names: string[], read: (name: string) => readonly GameRecord[]): Promise<GameRecord[]> {
    const files: (readonly GameRecord[])[] = []
    for (const name of names) {
      this.onProgress(files.length / names.length)
      await letOthersRun()
      files.push(read(name))
    }
    return files.flat()
  }

  #list<Item extends object>(name: string, spec: CollectionSpec<Item>): readonly Item[] {
    return this.#pair(name, listFormat(spec.name, spec))
  }

  #pair<Value>(name: string, format: Format<Value>): Value {
    const pair = readPair(this.disk, this.folder, name, format)
    this.#note(findingIn(pair), [pair.main, pair.spare].filter(isDamaged))
    return pair.value ?? format.empty
  }

  #log(name: string): GameRecord[] {
    const path = this.folder.prefix + name
    const copies = [`${path}.jsonl`, `${path}.spare.jsonl`].map((file) => readCopy(this.disk, file))
    const lines = [...new Set(copies.flatMap((copy) => copy.lines))]
    const damaged = copies.filter((copy) => copy.isDamaged)
    this.#note(findingInLog(copies, lines.length), damaged)
    // The line that gives the format has no ID.
    const records = recordsIn(lines.map(parseLine).filter((line): line is LogEntry => 'id' in Object(line)))
    const isRead = copies.every(({ state }) => state === 'found' || state === 'missing')
    if (isRead && records.length < (readSummary(this.disk.files, `${path}.summary.json`)?.summary.games ?? 0))
      this.findings.push({ kind: 'history-lost' })
    return records
  }

  #note(finding: Discovery | null, damaged: { file: string }[]): void {
    if (finding) this.findings.push(finding)
    this.damaged.push(...damaged.map(({ file }) => file))
  }
}

/** One name for a file, its spare copy and its summary. */
function namesOf(files: string[]): string[] {
  return [...new Set(files.map((file) => file.replace(/\..*/, '')))].sort()
}

/** `hand-ins-CODE` is a part of the list `handIns`. */
function specOfFile(file: string, specs: CollectionSpec<object>[]): CollectionSpec<object> | undefined {
  return specs
    .filter((spec) => `${file}-`.startsWith(`${fileOf(spec)}-`))
    .sort((one, other) => other.name.length - one.name.length)[0]
}
