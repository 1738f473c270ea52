/** One copy of a log, read with no trust in it. */
import { readFileSync, statSync } from 'node:fs'
import type { Discovery } from '../../shared/views/data'
import type { Disk, Reading } from './disk'
import { FORMAT_VERSION, isNewerFormat } from './format'
import { makeLine, parseLine, salvageLines } from './lines'

export const HEADER = makeLine({ format: FORMAT_VERSION })

/** A later format may have a header with no checksum. */
const PLAIN_HEADER = /^\s*\{\s*"format":\s*(\d+)/

export interface LogCopy {
  file: string
  state: Reading<unknown>['state']
  text: string
  /** The sound ones. */
  lines: string[]
  isDamaged: boolean
}

/** Whether it holds only its first line, as it does after a reset. */
export function isEmptyLog(path: string): boolean {
  return statSync(path).size === `${HEADER}\n`.length
}

export function readCopy(disk: Disk, file: string): LogCopy {
  const reading = disk.read<Omit<LogCopy, 'file' | 'state'>>(file, (path) => {
    const text = readFileSync(path, 'utf8')
    const { lines, isDamaged } = salvageLines(text)
    const header = lines[0] ? parseLine(lines[0]) : { format: Number(PLAIN_HEADER.exec(text)?.[1]) }
    return isNewerFormat(header) ? { state: 'newer' } : { state: 'found', value: { text, lines, isDamaged } }
  })
  const contents = reading.state === 'found' ? reading.value : { text: '', lines: [], isDamaged: false }
  return { file, state: reading.state, ...contents }
}

/** What to tell the player about copies that have so many sound lines between them. */
export function findingInLog(copies: readonly LogCopy[], soundLines: number): Discovery | null {
  const [main, spare] = copies
  const damaged = copies.find(({ isDamaged }) => isDamaged)
  if (!damaged) {
    return main?.state === 'missing' && spare?.state === 'found' ? { kind: 'missing', file: main.file } : null
  }
  const recovered =
    copies.some(({ state, isDamaged }) => state === 'found' && !isDamaged) ||
    (soundLines > 1 && copies.every(({ text }) => text.trim().split('\n').length <= soundLines))
  return {
    kind: 'damaged',
    file: damaged.file,
    extent: damaged.lines.length > 1 ? 'part' : 'whole',
    recovered,
  }
}
