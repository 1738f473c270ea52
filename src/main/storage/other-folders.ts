/**
 * Each computer writes only in a folder of its own, so that one login can be used on several at once.
 * These are the other folders beside it: those of other computers, and those of older formats.
 */
import { readdirSync, statSync } from 'node:fs'
import type { Disk } from './disk'
import { FORMAT_FOLDER, FORMAT_VERSION, type Format } from './format'
import { PairReader, type Pair } from './pair'

export interface OtherFolder {
  /** What comes before the name of each of its files, from the data folder down. */
  prefix: string
  format: number
}

const FORMAT_1: OtherFolder = { prefix: '', format: 1 }
const FORMAT_2: OtherFolder = { prefix: 'format-2/', format: 2 }
const FORMAT_1_FILE = /^(settings|players|games|you-choose|history\/([\da-f]{2}|summary))(\.spare)?\.json$/
const DATA_FILE = /^[\w-]+(\.spare|\.summary)?\.jsonl?$/

/** The older formats first, and then the other computers, the one that was used last first. */
export function otherFolders(disk: Disk): OtherFolder[] {
  try {
    for (const file of disk.files.list('.')) {
      if (Number(/^format-(\d+)$/.exec(file)?.[1]) > FORMAT_VERSION) disk.report({ kind: 'newer', file })
    }
    const computers = disk.files
      .list(FORMAT_FOLDER)
      .map((name) => `${FORMAT_FOLDER}/${name}/`)
      .filter((prefix) => prefix !== disk.home)
      .map((prefix) => ({ prefix, stats: statSync(disk.files.pathOf(prefix.slice(0, -1))) }))
      .filter(({ stats }) => stats.isDirectory())
      .sort((one, other) => other.stats.mtimeMs - one.stats.mtimeMs)
      .map(({ prefix }) => ({ prefix, format: FORMAT_VERSION }))
    return [FORMAT_2, FORMAT_1].filter((old) => filesIn(disk, old)?.length !== 0).concat(computers)
  } catch {
    // This computer's own files cannot be read either. They have the notice, and say when to look again.
    return []
  }
}

/** Its files of data, without the prefix. Null if they cannot be listed. */
export function filesIn(disk: Disk, { prefix, format }: OtherFolder): string[] | null {
  const list = (folder: string): string[] | null => {
    const listing = disk.read(folder, (path) => ({ state: 'found', value: readdirSync(path) }))
    return listing.state === 'found' ? listing.value : listing.state === 'missing' ? [] : null
  }
  if (format !== 1) return list(prefix.slice(0, -1))?.filter((file) => DATA_FILE.test(file)) ?? null
  const top = disk.files.list('.')
  const history = top.includes('history') ? list('history') : []
  return history && [...top, ...history.map((file) => `history/${file}`)].filter((f) => FORMAT_1_FILE.test(f))
}

/** The files of older formats that hold, or may hold, a player's games. The first two say enough. */
export function oldGameFiles(disk: Disk, player: string): string[] {
  return otherFolders(disk)
    .filter(({ format }) => format < FORMAT_VERSION)
    .flatMap((old) => (filesIn(disk, old) ?? []).map((file) => old.prefix + file))
    .filter((file) => mayHoldGames(file, player))
    .slice(0, 2)
}

export function mayHoldGames(file: string, player: string): boolean {
  return file.includes(player) || /^(history|(games|history\/[\da-f]{2})(\.spare)?\.json)$/.test(file)
}

/** Reads a JSON file and its spare copy, and repairs nothing. */
export function readPair<Value>(
  disk: Disk,
  folder: OtherFolder,
  name: string,
  format: Format<Value>,
): Pair<Value> {
  return new PairReader(disk, folder.prefix + name, format, folder.format).read()
}
