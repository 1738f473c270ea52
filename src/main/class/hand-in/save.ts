/** Saves a hand-in where pupils may create files, but not list, read, rename or replace them. */
import { join } from 'node:path'
import { causeOf, codeOf } from '../../storage/errors'
import { createFile } from '../../storage/write-file'

export type SaveProblem = 'away' | 'not-allowed' | 'full' | 'failed'
export type SavedToFolder = { saved: string } | { problem: SaveProblem }

/** A share whose server has gone can take minutes to say so. */
export const NO_ANSWER_MS = 10_000
const MAX_COPIES = 1000
/** Windows gives UNKNOWN for a network path that it cannot reach. */
const AWAY = /^(ENOENT|ENOTDIR|ENODEV|ENOTCONN|ESTALE|ETIMEDOUT|EHOST.+|ENET.+|ECONN.+|UNKNOWN)$/
const PROBLEMS = { 'disk-full': 'full', refused: 'not-allowed', other: 'failed' } as const

/** Gives the name of the new file. The folder is never made: one in a share's place would be seen by no teacher. */
export function saveToFolder(folder: string, baseName: string, text: string): Promise<SavedToFolder> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve({ problem: 'away' }), NO_ANSWER_MS)
    void create(folder, baseName, text).then((result) => {
      clearTimeout(timer)
      resolve(result)
    })
  })
}

async function create(folder: string, baseName: string, text: string): Promise<SavedToFolder> {
  for (let copy = 1; copy <= MAX_COPIES; copy++) {
    const name = copy === 1 ? `${baseName}.txt` : `${baseName} (${copy}).txt`
    try {
      // Only the attempt to create it can tell whether a name is free.
      await createFile(join(folder, name), text)
      return { saved: name }
    } catch (error) {
      const code = codeOf(error)
      if (code !== 'EEXIST') return { problem: AWAY.test(code) ? 'away' : PROBLEMS[causeOf(error)] }
    }
  }
  return { problem: 'failed' }
}
