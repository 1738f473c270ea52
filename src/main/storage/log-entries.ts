/** What the lines of a log of games mean. Their order does not matter, and neither does a line that is there twice. */
import { byPrecedence, type GameRecord } from '../engine/record'

/** Marks come after the game has been saved, so they have a line of their own. */
type MarksEntry = Pick<GameRecord, 'id' | 'endedAt' | 'marks'>

export type LogEntry = GameRecord | MarksEntry

/** Oldest first. Of two endings under one ID, the one that counts stands. */
export function recordsIn(entries: readonly LogEntry[]): GameRecord[] {
  const records = new Map<string, GameRecord>()
  for (const entry of entries) {
    const rival = records.get(entry.id)
    if ('outcome' in entry && (!rival || byPrecedence(entry, rival) < 0)) records.set(entry.id, entry)
  }
  for (const entry of entries) {
    const record = 'outcome' in entry ? undefined : records.get(entry.id)
    if (record?.endedAt === entry.endedAt && marksVersionIn(entry) > marksVersionIn(record))
      record.marks = entry.marks
  }
  return [...records.values()].sort(byEnding)
}

/** Puts newly marked records in the place of their unmarked selves, unless another ending has come since. */
export function renewed(records: readonly GameRecord[], marked: readonly GameRecord[]): GameRecord[] {
  const byId = new Map(marked.map((record) => [record.id, record]))
  return records.map((record) => {
    const newer = byId.get(record.id)
    return newer?.endedAt === record.endedAt ? newer : record
  })
}

export function byEnding(one: GameRecord, other: GameRecord): number {
  return one.endedAt - other.endedAt || one.startedAt - other.startedAt
}

function marksVersionIn({ marks }: LogEntry): number {
  return marks?.grading ?? 0
}
