import { needsMarks, type GameRecord, type Marks } from '../engine/record'
import type { Players } from '../players'
import type { History } from '../storage/history'
import type { Profile } from '../storage/profile'

/** How many games' marks go into one write. */
const BATCH = 50

interface Parts {
  profile: Profile
  players: Players
  mark: (record: GameRecord) => Promise<Marks | null>
}

export interface Grader {
  /** Settles once everybody's latest games have marks. Older games get theirs in the background. */
  catchUp: () => Promise<void>
}

/** Has the coach mark each stored game once. One game is asked about at a time, so a hint never waits long. */
export function createGrader({ profile, players, mark }: Parts): Grader {
  /** For each history, how many games the coach had no marks for. They are not asked about again in this run. */
  const declined = new Map<History, number>()
  let recent = Promise.resolve()
  let backlog: Promise<void> | null = null

  const histories = (): History[] => players.all.map(({ id }) => profile.games.history(id))

  async function grade(history: History, records: readonly GameRecord[]): Promise<void> {
    const { erasures } = history
    for (let start = 0; start < records.length; start += BATCH) {
      const marked: GameRecord[] = []
      for (const record of records.slice(start, start + BATCH)) {
        const marks = await mark(record)
        if (marks) marked.push({ ...record, marks })
      }
      if (history.erasures !== erasures) return
      if (marked.length > 0) history.addMarks(marked)
    }
  }

  async function gradeRecent(): Promise<void> {
    await profile.ready
    for (const history of histories()) await grade(history, history.summary.recent.filter(needsMarks))
  }

  async function gradeBacklog(): Promise<void> {
    for (const history of histories()) {
      const { unmarked, recent } = history.summary
      const latest = new Set(recent.filter(needsMarks).map(({ id }) => id))
      if (unmarked - latest.size <= (declined.get(history) ?? 0)) continue
      const waiting = history.records.filter((record) => needsMarks(record) && !latest.has(record.id))
      await grade(history, waiting.reverse())
      declined.set(history, history.summary.unmarked - history.summary.recent.filter(needsMarks).length)
    }
  }

  return {
    async catchUp() {
      // A game that could not be graded is safe as it is, and gets another try next time.
      await (recent = recent.then(gradeRecent).catch(console.error))
      backlog ??= gradeBacklog()
        .catch(console.error)
        .finally(() => (backlog = null))
    },
  }
}
