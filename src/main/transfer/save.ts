import { writeFile } from 'atomically'
import { basename } from 'node:path'
import type { FileContents, TransferResult } from '../../shared/views/data'
import { troubleOf } from '../storage/errors'

const MOST_CHARACTERS_OF_NAME = 40

/** Someone's name as part of a file's, on any system. */
export function inFileName(name: string): string {
  return [...name.replace(/[<>:"/\\|?*]/g, '_')].slice(0, MOST_CHARACTERS_OF_NAME).join('')
}

export async function save(
  path: string,
  data: string | Buffer,
  contents: FileContents,
): Promise<TransferResult> {
  try {
    // Atomically, so that a failure leaves an earlier file of that name whole.
    await writeFile(path, data, { timeout: 1000 })
    return { kind: 'written', file: basename(path), ...contents }
  } catch (error) {
    return { kind: 'refused', refusal: { kind: 'unwritable', cause: troubleOf(error) } }
  }
}
