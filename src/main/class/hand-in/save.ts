/** Saves a hand-in where pupils may create files, but not list, read, rename or replace them. */
import { join } from 'node:path'
import type { HandInProblem } from '../../../shared/views/class'
import { causeOf, codeOf } from '../../storage/errors'
import { createFile } from '../../storage/write-file'

/** A share whose server has gone can take minutes to say so. */
export const NO_ANSWER_MS = 10_000
const MAX_COPIES = 1000
/** Windows gives UNKNOWN for a network path that it cannot reach. */
const AWAY = /^(ENOENT|ENOTDIR|ENODEV|ENOTCONN|ESTALE|ETIMEDOUT|EHOST.+|ENET.+|ECONN.+|UNKNOWN)$/
const PROBLEMS = { 'disk-full': 'full', refused: 'not-allowed', other: 'failed' } as const

/** Null once it is saved. The folder is never made: one in a share's place would be seen by no teacher. */
export function saveToFolder(folder: string, baseName: string, text: string): Promise<HandInProblem | null> {
  const noAnswer = new Promise<'away'>((resolve) => setTimeout(resolve, NO_ANSWER_MS, 'away').unref())
  return Promise.race([create(folder, baseName, text), noAnswer])
}

async function create(folder: string, baseName: string, text: string): Promise<HandInProblem | null> {
  for (let copy = 1; copy <= MAX_COPIES; copy++) {
    const name = copy === 1 ? `${baseName}.txt` : `${baseName} (${copy}).txt`
    try {
      // Only the attempt to create it can tell whether a name is free.
      await createFile(join(folder, name), text)
      return null
    } catch (error) {
      const code = codeOf(error)
      if (code !== 'EEXIST') return AWAY.test(code) ? 'away' : PROBLEMS[causeOf(error)]
    }
  }
  return 'failed'
}
