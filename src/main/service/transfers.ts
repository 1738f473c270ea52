/** Exports, backups and restores. Loaded only when one is asked for. */
import { writeFile } from 'atomically'
import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { MAX_BACKUP_MEGABYTES } from '../../shared/limits'
import type { TransferResult } from '../../shared/views/app'
import { localDate } from '../engine/daily'
import { makeBackup, parseBackup } from '../transfer/backup'
import { makeCsv } from '../transfer/csv'
import type { Context } from './context'
import { mergeBackup } from './merge'

const MAX_BACKUP_BYTES = MAX_BACKUP_MEGABYTES * 1_000_000

export async function exportCsv(context: Context, whose: 'player' | 'everyone'): Promise<TransferResult> {
  const player = whose === 'player' ? context.roster.current : undefined
  const owner = (player?.label ?? 'everyone').replace(/[<>:"/\\|?*]/g, '_')
  const path = await context.chooseFileToWrite(`HiLo games - ${[...owner].slice(0, 40).join('')}.csv`)
  if (path === null) return { kind: 'cancelled' }

  const records = await context.archive.records(player?.id)
  context.roster.adopt(context.archive.owners())
  const labels = new Map(context.roster.views.map(({ id, label }) => [id, label]))
  return write(path, makeCsv(records, labels), records.length)
}

export async function backUp(context: Context): Promise<TransferResult> {
  const path = await context.chooseFileToWrite(`HiLo backup ${localDate(context.now())}.json`)
  if (path === null) return { kind: 'cancelled' }

  const records = await context.archive.records()
  context.roster.adopt(context.archive.owners())
  const text = makeBackup({
    settings: { ...context.settings.current, player: context.roster.current.id },
    players: context.roster.all,
    unfinished: context.games.unfinished,
    youChoose: context.hunts.value,
    records,
  })
  if (Buffer.byteLength(text) > MAX_BACKUP_BYTES) {
    return refuse(
      `The backup would be over ${MAX_BACKUP_MEGABYTES} MB, too large to restore. Copy the data folder.`,
    )
  }
  return write(path, text, records.length)
}

export async function restore(context: Context): Promise<TransferResult> {
  const path = await context.chooseBackupToRead()
  if (path === null) return { kind: 'cancelled' }

  let bytes: Uint8Array
  try {
    const { size } = await stat(path)
    if (size > MAX_BACKUP_BYTES)
      return refuse(`The file is over ${MAX_BACKUP_MEGABYTES} MB, the most a backup can be.`)
    bytes = await readFile(path)
  } catch (error) {
    return refuse(`The file could not be read (${String(error)}).`)
  }
  const backup = parseBackup(bytes)
  return 'reason' in backup ? refuse(backup.reason) : mergeBackup(context, backup)
}

async function write(path: string, text: string, games: number): Promise<TransferResult> {
  try {
    // Atomically, so that a failure leaves an earlier file of that name whole.
    await writeFile(path, text, { timeout: 1000 })
    return { kind: 'written', file: basename(path), games }
  } catch (error) {
    return refuse(`The file could not be written (${String(error)}).`)
  }
}

function refuse(reason: string): TransferResult {
  return { kind: 'refused', reason }
}
