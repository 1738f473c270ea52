/**
 * Electron refuses the lock on the data folder in the same way whether it has told a running HiLo, cannot write there,
 * or has found the lock held by another computer. So a HiLo that is told leaves a receipt, which the launch looks for.
 */
import { app } from 'electron'
import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as wait } from 'node:timers/promises'
import { replaceFile } from '../storage/write-file'
import type { StartFailure } from './start-failure'

const POLL_MS = 50
/** The other may itself be starting, on a slow computer. */
const RECEIPT_TIMEOUT_MS = 10_000

export function leaveReceipt(receipt: unknown): void {
  if (typeof receipt === 'string' && /^[\d-]+$/.test(receipt)) tryToWrite(fileFor(receipt))
}

/** Null if a running HiLo has taken over. */
export async function whyRefused(receipt: string): Promise<StartFailure | null> {
  const folder = app.getPath('userData')
  const probe = fileFor(`${receipt}-probe`)
  if (!tryToWrite(probe)) return { kind: existsSync(folder) ? 'read-only' : 'unreachable', folder }
  await tryToRemove(probe)

  const file = fileFor(receipt)
  for (let waited = 0; !existsSync(file); waited += POLL_MS) {
    if (waited >= RECEIPT_TIMEOUT_MS) return { kind: 'in-use', folder }
    await wait(POLL_MS)
  }
  await tryToRemove(file)
  return null
}

function fileFor(receipt: string): string {
  return join(app.getPath('userData'), `launch-${receipt}`)
}

/** An empty file that is left behind does no harm. */
function tryToRemove(file: string): Promise<void> {
  return rm(file).catch(console.warn)
}

function tryToWrite(file: string): boolean {
  try {
    replaceFile(file, '')
    return true
  } catch {
    return false
  }
}
