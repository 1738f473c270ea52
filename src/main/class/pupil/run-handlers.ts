/** What a pupil does with a run of their own. */
import type { HandlersOf } from '../../../shared/calls'
import type { PUPIL_CALLS } from '../../../shared/pupil-calls'
import { save } from '../../transfer'
import { assess } from '../grading/assess'
import { grade } from '../grading/grade'
import type { ClassTools } from '../tools'
import type { Outbox } from './outbox'
import type { PupilPages } from './pages'
import type { Runs } from './runs'
import { fileOf, handInOf, textOf } from './work'

interface Parts {
  runs: Runs
  pages: PupilPages
  outbox: Outbox
  awaitNextPupil: (code: string) => void
}

export function runHandlers(
  { runs, pages, outbox, awaitNextPupil }: Parts,
  tools: ClassTools,
): Omit<HandlersOf<typeof PUPIL_CALLS>, 'listNamesakes' | 'startRun' | 'endRound'> {
  const showGame = (id: string): void => tools.router.show({ screen: 'class', page: { kind: 'game', id } })

  return {
    listRuns: () => pages.own.map((progress) => pages.viewOf(progress)),
    nextSetGame(id) {
      const progress = pages.find(id)
      if (!progress) return
      runs.next(progress)
      showGame(id)
    },
    playSetAgain(id) {
      const progress = pages.find(id)
      if (progress && progress.finished.length === progress.set.games)
        showGame(runs.begin(progress.run.player, progress.set).id)
    },
    async runReport(id) {
      const progress = pages.find(id)
      if (!progress) return null
      const handIn = handInOf(progress, tools)
      const isHeld = progress.set.holdsFeedback && handIn.games.length < progress.set.games
      const shown = isHeld ? { ...handIn, games: [] } : handIn
      return {
        ...assess(shown, await grade(shown, tools.coach)),
        gameIds: progress.finished.map((record) => record.id),
        isHandedIn: outbox.isSent(progress),
      }
    },
    handIn(id) {
      const progress = pages.find(id)
      return progress ? outbox.send(progress, { evenEmpty: true }) : 'failed'
    },
    async leaveRun({ id, evenUnsent }) {
      const progress = pages.find(id)
      if (!progress) return null
      const problem = await outbox.send(progress, { evenEmpty: false })
      if (problem && !evenUnsent) return problem
      // Somebody else may have sat down while a slow folder answered.
      if (pages.find(id)) awaitNextPupil(progress.run.code)
      return null
    },
    copyHandIn(id) {
      const progress = pages.find(id)
      if (progress) tools.copy(textOf(progress, tools))
    },
    async saveHandIn(id) {
      const progress = pages.find(id)
      const path = progress && (await tools.chooseFileToWrite(`${fileOf(progress.run, tools)}.txt`))
      if (!path) return { kind: 'cancelled' }
      return save(path, `${textOf(progress, tools)}\n`, { games: progress.finished.length, unread: [] })
    },
  }
}
