/** A summary on disk. It is only a short cut, so whatever is wrong with it is mended by making it again. */
import { readFileSync, rmSync } from 'node:fs'
import { RULES } from '../engine/rules'
import type { Folder } from './folder'
import { makeLine, parseLine, salvageLines } from './lines'
import type { Stamp } from './stamp'
import type { Summary } from './summary'
import { replaceFile } from './write-file'

/** Raise the first number whenever `summarise` changes. */
const MADE_BY = [1, ...Object.values(RULES).map(({ marksVersion }) => marksVersion)].join('.')

export interface SavedSummary {
  /** Of the log that it was made from. */
  stamp: Stamp
  summary: Summary
}

export function readSummary(files: Folder, file: string): SavedSummary | null {
  try {
    const [line] = salvageLines(readFileSync(files.pathOf(file), 'utf8')).lines
    const saved = line === undefined ? null : (parseLine(line) as SavedSummary & { madeBy: string })
    return saved?.madeBy === MADE_BY ? saved : null
  } catch {
    return null
  }
}

export function writeSummary(files: Folder, file: string, saved: SavedSummary | null): void {
  try {
    if (saved) replaceFile(files.prepare(file), makeLine({ madeBy: MADE_BY, ...saved }))
    else rmSync(files.pathOf(file), { force: true })
  } catch {
    // The old one no longer fits its log, so it will not be used.
  }
}
