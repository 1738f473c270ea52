import { readFile, stat } from 'node:fs/promises'
import { MAX_BACKUP_MEGABYTES } from '../../shared/limits'
import type { TransferRefusal, TransferResult } from '../../shared/views/data'
import { troubleOf } from '../storage/errors'
import { parseBackup, type Backup } from './backup'
import { listSpecs } from './merge'
import type { TransferParts } from './parts'

/** The backup that the player picks, or the reason why there is none. */
export async function chooseBackup(parts: TransferParts): Promise<Backup | TransferResult> {
  const [path] = await parts.chooseFilesToRead('backup')
  if (path === undefined) return { kind: 'cancelled' }

  const bytes = await read(path)
  const backup = 'kind' in bytes ? bytes : parseBackup(bytes, await listSpecs(parts))
  return 'kind' in backup ? { kind: 'refused', refusal: backup } : backup
}

async function read(path: string): Promise<Uint8Array | TransferRefusal> {
  try {
    const { size } = await stat(path)
    return size > MAX_BACKUP_MEGABYTES * 1_000_000
      ? { kind: 'too-large', megabytes: MAX_BACKUP_MEGABYTES }
      : await readFile(path)
  } catch (error) {
    return { kind: 'unreadable', cause: troubleOf(error) }
  }
}
