import { needsMarks, type GameRecord, type Marks } from '../engine/record'
import type { Players } from '../players'
import type { History } from '../storage/history'
import type { Profile } from '../storage/profile'

const GAMES_PER_WRITE = 50

/** A player may be waiting to see the latest games' marks. */
type Mark = (record: GameRecord, isLatest: boolean) => Promise<Marks | null>

/**
 * Returns a function that has the coach work out each stored game's marks, which are its skill and grades, once.
 * It settles when every player's latest games have them. Older games get theirs in the background.
 */
export function createMarker(profile: Profile, players: Players, mark: Mark): () => Promise<void> {
  /** For each history, how many games the coach had no marks for. They are not asked about again in this run. */
  const unmarkable = new Map<History, number>()
  let recent = Promise.resolve()
  let backlog: Promise<void> | null = null

  const histories = (): History[] => players.all.map(({ id }) => profile.games.history(id))

  async function markAll(
    history: History,
    records: readonly GameRecord[],
    areLatest: boolean,
  ): Promise<void> {
    const { erasures } = history
    for (let start = 0; start < records.length; start += GAMES_PER_WRITE) {
      const marked: GameRecord[] = []
      for (const record of records.slice(start, start + GAMES_PER_WRITE)) {
        const marks = await mark(record, areLatest)
        if (marks) marked.push({ ...record, marks })
      }
      if (history.erasures !== erasures) return
      if (marked.length > 0) history.addMarks(marked)
    }
  }

  async function markRecent(): Promise<void> {
    for (const history of histories()) await markAll(history, history.summary.recent.filter(needsMarks), true)
  }

  async function markBacklog(): Promise<void> {
    for (const history of histories()) {
      const { unmarked, recent } = history.summary
      const latest = new Set(recent.filter(needsMarks).map(({ id }) => id))
      if (unmarked - latest.size <= (unmarkable.get(history) ?? 0)) continue
      const waiting = history.records.filter((record) => needsMarks(record) && !latest.has(record.id))
      await markAll(history, waiting.reverse(), false)
      unmarkable.set(history, history.summary.unmarked - history.summary.recent.filter(needsMarks).length)
    }
  }

  return async () => {
    // A game that could not be marked is safe as it is, and gets another try next time.
    await (recent = recent.then(markRecent).catch(console.error))
    backlog ??= markBacklog()
      .catch(console.error)
      .finally(() => (backlog = null))
  }
}
