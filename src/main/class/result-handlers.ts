import type { HandlersOf } from '../../shared/calls'
import type { RESULT_CALLS } from '../../shared/class-calls'
import { makeSetCode, type CodedSet } from '../engine/codes'
import { positionOf } from '../engine/game'
import { gameView } from '../engine/game-view'
import { gameOf } from '../engine/record'
import { save } from '../transfer'
import type { World } from '../world'
import { fileNameOf } from './file-name'
import { Grader } from './grading'
import type { Register } from './register'
import { entriesOf, summaryOf, type Entry } from './results'
import { classWorkbook } from './workbook'

/** How often the window hears how far grading has got. */
const PROGRESS_MS = 200

export function resultHandlers(
  register: Register,
  openSet: () => CodedSet | null,
  world: World,
): HandlersOf<typeof RESULT_CALLS> {
  const grader = new Grader(world.bulkCoach)
  const entriesIn = (set: CodedSet): Promise<Entry[]> =>
    entriesOf(register.pupilsOf(makeSetCode(set)), grader)
  const parOf = async (set: CodedSet): Promise<number> =>
    (await world.coach('perfectPlay', positionOf({ ...set, turns: [] }))).par

  return {
    async classResults() {
      const set = openSet()
      if (!set) return null
      const pupils = register.pupilsOf(makeSetCode(set))
      const grading = await grader.work(
        pupils.flatMap(({ attempts }) => attempts.map(({ handIn }) => handIn)),
        PROGRESS_MS,
      )
      if (grading.graded < grading.total) return grading
      const entries = await entriesOf(pupils, grader)
      return { summary: summaryOf(entries, await parOf(set)), rows: entries.map(({ row }) => row) }
    },
    async classReview({ row, index }) {
      const set = openSet()
      const game = set && (await entriesIn(set)).find((entry) => entry.row.id === row)?.games[index]
      return game ? { game: gameView(gameOf(game.record)), review: game.review } : null
    },
    async exportClass() {
      const set = openSet()
      if (!set) return { kind: 'cancelled' }
      const { name, code } = register.viewOf(set)
      const path = await world.chooseFileToWrite(`${fileNameOf(name ?? 'HiLo', code)}.xlsx`)
      if (path === null) return { kind: 'cancelled' }
      const entries = await entriesIn(set)
      const games = entries.flatMap((entry) => entry.games).length
      return save(path, await classWorkbook(set, entries, await parOf(set)), { games, unread: [] })
    },
  }
}
