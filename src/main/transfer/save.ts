import { basename } from 'node:path'
import type { FileContents, TransferResult } from '../../shared/views/data'
import { troubleOf } from '../storage/errors'
import { replaceFile } from '../storage/write-file'

const MOST_CHARACTERS_OF_NAME = 40

/** Someone's name as part of a file's, on any system. A leading dot would hide the file. */
export function inFileName(name: string): string {
  return [...name.replace(/^\.|[<>:"/\\|?*]/g, '_')].slice(0, MOST_CHARACTERS_OF_NAME).join('')
}

export function save(path: string, data: string | Buffer, contents: FileContents): TransferResult {
  try {
    replaceFile(path, data)
    return { kind: 'written', file: basename(path), ...contents }
  } catch (error) {
    return { kind: 'refused', refusal: { kind: 'unwritable', cause: troubleOf(error) } }
  }
}
