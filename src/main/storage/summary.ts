/** The little that play needs to know about a player's records, so that it need not read them. */
import { readFileSync, rmSync } from 'node:fs'
import type { Section } from '../../shared/vocabulary'
import { attemptKeyOf, countingOf, firstAttempts } from '../engine/counting'
import { needsMarks, type GameRecord } from '../engine/record'
import { RULES } from '../engine/rules'
import type { Folder } from './folder'
import { makeLine, parseLine, salvageLines, type Stamp } from './lines'
import { renewed } from './log-entries'
import { replaceFile } from './write-file'

const RECENT_GAMES = 10
/** Raise the first number whenever `summarise` changes. */
const MADE_BY = [1, ...Object.values(RULES).map(({ marksVersion }) => marksVersion)].join('.')

export interface Summary {
  games: number
  tallies: Partial<Record<Section, { played: number; won: number }>>
  /** The fewest guesses of an unaided win, under `${section} ${bound}`. */
  fewest: Record<string, number>
  /** Every game that can be played twice, oldest first. */
  attempts: readonly GameRecord[]
  /** The latest games, oldest first. */
  recent: readonly GameRecord[]
  /** How many games wait for the coach's marks. */
  unmarked: number
}

const EMPTY: Summary = { games: 0, tallies: {}, fewest: {}, attempts: [], recent: [], unmarked: 0 }

/** Adds records, oldest first, that are later than those in the summary. */
export function summarise(records: readonly GameRecord[], before = EMPTY): Summary {
  const attempts = before.attempts.concat(records.filter((record) => attemptKeyOf(record) !== null))
  const later = laterAttemptsIn(attempts)
  const tallies = { ...before.tallies }
  const fewest = { ...before.fewest }

  for (const record of records) {
    const { section, inFigures, unaided } = countingOf(record)
    if (!inFigures || later.has(record)) continue
    const isWon = record.outcome === 'won'
    const { played, won } = tallies[section] ?? { played: 0, won: 0 }
    tallies[section] = { played: played + 1, won: won + Number(isWon) }
    const key = `${section} ${record.bound}`
    if (isWon && unaided) fewest[key] = Math.min(fewest[key] ?? Infinity, record.turns.length)
  }
  return {
    games: before.games + records.length,
    tallies,
    fewest,
    attempts,
    recent: before.recent.concat(records.slice(-RECENT_GAMES)).slice(-RECENT_GAMES),
    unmarked: before.unmarked + records.filter(needsMarks).length,
  }
}

export function withMarked(summary: Summary, marked: readonly GameRecord[]): Summary {
  return {
    ...summary,
    attempts: renewed(summary.attempts, marked),
    recent: renewed(summary.recent, marked),
    unmarked: Math.max(0, summary.unmarked - marked.length),
  }
}

/** It is only a short cut, so whatever is wrong with one on disk is mended by making it again. */
interface SavedSummary {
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

/** Those of one player's records that are in the figures of Statistics. */
export function countedAmong(records: readonly GameRecord[]): GameRecord[] {
  const later = laterAttemptsIn(records)
  return records.filter((record) => countingOf(record).inFigures && !later.has(record))
}

/** The records that count for nothing, because an earlier attempt at the same game does. */
export function laterAttemptsIn(records: readonly GameRecord[]): Set<GameRecord> {
  const attempts = records.filter((record) => record.repeatOf !== undefined || attemptKeyOf(record) !== null)
  const firsts = new Set(firstAttempts(attempts).values())
  const wasSeen = ({ source }: GameRecord): boolean => source.kind === 'daily' && source.seen === true
  return new Set(attempts.filter((record) => !firsts.has(record) || wasSeen(record)))
}
