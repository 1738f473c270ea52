/**
 * The only way to the disk. Each write here is whole and flushed, or throws and leaves things as they were.
 * They rest on Node's `writeFile`, which goes on after a short write until all is written or the disk refuses.
 */
import { randomUUID } from 'node:crypto'
import { appendFileSync, realpathSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { open, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import stubborn from 'stubborn-fs'
import { codeOf } from './errors'

/** In the name of what a kill can leave behind. */
export const TEMPORARY_MARK = '.tmp-'
/** On Windows a virus scanner holds a new file for a moment. */
const RENAME_TIMEOUT_MS = 1000

/** Writes a temporary file and renames it over the old one, whose mode and links are kept. */
export function replaceFile(path: string, data: string | Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false })
  const target = old ? realpathSync(path) : path
  const temporary = join(dirname(target), `hilo${TEMPORARY_MARK}${randomUUID().slice(0, 8)}`)
  try {
    writeFileSync(temporary, data, { flush: true, mode: old?.mode })
    stubborn.retry.renameSync({ timeout: RENAME_TIMEOUT_MS })(temporary, target)
  } catch (error) {
    rmSync(temporary, { force: true })
    // On this code electron-store would write over the old file in place.
    throw codeOf(error) === 'EXDEV' ? new Error(`Cannot rename onto ${target}`, { cause: error }) : error
  }
}

/** For electron-store. The build gives it this in place of `atomically`, which takes a short write for a whole one. */
export { replaceFile as writeFileSync }

/** Adds to the end of a file that is there. */
export function appendToFile(path: string, text: string): void {
  const { size } = statSync(path)
  try {
    appendFileSync(path, text, { flush: true })
  } catch (error) {
    truncateSync(path, size)
    throw error
  }
}

/** Makes a new file with no rename, for a folder that allows only that. Fails with EEXIST if the name is taken. */
export async function createFile(path: string, text: string): Promise<void> {
  const file = await open(path, 'wx')
  try {
    await file
      .writeFile(text)
      .then(() => file.sync())
      .finally(() => file.close())
  } catch (error) {
    // The write's error is the one to report, also where the folder allows no removal.
    await rm(path).catch(() => {})
    throw error
  }
}
