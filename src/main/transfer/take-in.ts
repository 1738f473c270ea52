/**
 * Takes in what other computers and older releases have written, with the merge of Restore. It only adds what is not
 * here yet, and a folder is marked as taken in last, so after a kill it is simply done again.
 */
import { readdirSync, rmdirSync, rmSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import * as v from 'valibot'
import { isWorthKeeping } from '../engine/game'
import { FOLDERS } from '../storage/chosen-folders'
import type { CollectionSpec } from '../storage/collection'
import type { Disk } from '../storage/disk'
import { time } from '../storage/fields'
import { FORMAT_VERSION } from '../storage/format'
import { checksumOfStart } from '../storage/lines'
import { filesIn, type OtherFolder } from '../storage/other-folders'
import { setAside } from '../storage/set-aside'
import { TOMBSTONES } from '../storage/tombstones'
import { itemsIn, withoutIdleGuests } from './backup'
import { listSpecs } from './merge'
import { mergeWithTombstones } from './merge-with-tombstones'
import type { TransferParts } from './parts'
import { FolderReader } from './read-folder'

/** A folder that has not changed for this long is that of a computer that is gone, or has another name now. */
const ABANDONED_AFTER_MS = 90 * 24 * 60 * 60 * 1000
/** The share of a folder's time that reading it takes. */
const READING = 0.7

/** What tells whether a file has changed, by its name. */
type Versions = Record<string, string>

/** What each other folder held when it was last taken in, and when that was. */
export const TAKEN_IN: CollectionSpec<{ prefix: string; files: Versions; at: number }> = {
  name: 'takenIn',
  schema: v.object({ prefix: v.string(), files: v.record(v.string(), v.string()), at: time }),
  keyOf: ({ prefix }) => prefix,
}

export async function takeIn(folders: OtherFolder[], parts: TransferParts): Promise<void> {
  const { disk } = parts.profile
  for (const [index, folder] of folders.entries()) {
    const showProgress = (share: number): void =>
      disk.showProgress(Math.floor((100 * (index + share * READING)) / folders.length))
    // One that fails is tried again at the next launch, and does not keep the others out.
    await takeInFolder(folder, parts, showProgress).catch(console.error)
  }
  disk.showProgress(null)
  disk.retryReading()
}

async function takeInFolder(
  folder: OtherFolder,
  parts: TransferParts,
  showProgress: (share: number) => void,
): Promise<void> {
  const { disk, settings, collection } = parts.profile
  const takenIn = collection(TAKEN_IN)
  const isOld = folder.format < FORMAT_VERSION
  const versions = await versionsIn(disk, folder)
  const files = Object.keys(versions)
  const changed = files.filter((file) => takenIn.get(folder.prefix)?.files[file] !== versions[file])

  if (changed.length > 0) {
    const reader = new FolderReader(disk, folder, showProgress)
    const found = await reader.read(files, changed, [...(await listSpecs(parts)), FOLDERS, TOMBSTONES])
    // Opened first, since without them nothing can be told to be new.
    const folders = collection(FOLDERS)
    collection(TOMBSTONES)
    if (disk.unread.some((file) => file.startsWith(disk.home))) return
    // Another computer repairs its own files.
    if (isOld) for (const finding of reader.findings) disk.report(finding)

    const isWhole = !disk.unreadable.some((file) => file.startsWith(folder.prefix))
    // Lists refer to each other, so they wait until all of them can be read.
    const collections = isWhole ? found.collections : {}
    // Each computer deals its own games that wait to be played. Shared, two people would play one game.
    const unfinished = isOld ? found.unfinished : found.unfinished.filter(isWorthKeeping)
    const wanted = withoutIdleGuests({ ...found, collections, unfinished }, parts.profile.players.all)
    const isMerged = await mergeWithTombstones(wanted, parts)
    folders.absorb(itemsIn(found, FOLDERS))
    settings.fillGaps(found.settings)
    if (!isWhole || !isMerged || !disk.isSaved || !settings.file.isSaved) return

    if (isOld) for (const file of reader.damaged) setAside(disk.files, file)
    const read = Object.entries(versions).filter(([file]) => !disk.unread.includes(folder.prefix + file))
    takenIn.put({ prefix: folder.prefix, files: Object.fromEntries(read), at: parts.now() })
  }

  const taken = takenIn.get(folder.prefix)
  if (taken && takenIn.file.isSaved && (isOld || parts.now() - taken.at > ABANDONED_AFTER_MS))
    await removeFiles(disk, folder, taken.files)
}

async function versionsIn(disk: Disk, folder: OtherFolder): Promise<Versions> {
  const versions: Versions = {}
  // If a file cannot be looked at, reading it will say why.
  for (const file of filesIn(disk, folder) ?? [])
    versions[file] = await versionOf(disk.files.pathOf(folder.prefix + file), folder).catch(() => 'unread')
  return versions
}

/** An old file is known by its contents, since a roaming profile can bring it back. That is too slow for every launch. */
async function versionOf(path: string, { format }: OtherFolder): Promise<string> {
  const { size, mtimeMs } = await stat(path)
  return `${size} ${format < FORMAT_VERSION ? await checksumOfStart(path, size) : mtimeMs}`
}

/** Removes what is safe in this computer's folder, unless anything has been written since. */
async function removeFiles(disk: Disk, folder: OtherFolder, taken: Versions): Promise<void> {
  const versions = await versionsIn(disk, folder)
  const files = Object.keys(versions).filter((file) => file in taken)
  if (files.some((file) => versions[file] !== taken[file])) return
  for (const file of files) rmSync(disk.files.pathOf(folder.prefix + file), { force: true })
  const subfolder = folder.format === 1 ? 'history' : folder.prefix
  const path = disk.files.pathOf(subfolder)
  if (disk.files.has(subfolder) && readdirSync(path).length === 0) rmdirSync(path)
}
