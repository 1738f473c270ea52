/** What a pupil does with a run of their own. */
import type { HandlersOf } from '../../../shared/calls'
import type { RUN_CALLS } from '../../../shared/pupil-calls'
import { save } from '../../transfer'
import { assess } from '../grading/assess'
import { grade } from '../grading/grade'
import { makeHandIn } from '../hand-in/format'
import type { ClassTools } from '../tools'
import { fileOf, isSent, send } from './outbox'
import { runViewOf } from './pages'
import { dealOf, type RunProgress, type Runs } from './runs'

export function runHandlers(runs: Runs, tools: ClassTools): HandlersOf<typeof RUN_CALLS> {
  /** A call that came too late, after a change of player, gets `otherwise`. */
  function onOwn<Result>(otherwise: NoInfer<Awaited<Result>>, act: (progress: RunProgress) => Result) {
    return (id: string): Result | Awaited<Result> => {
      const progress = runs.find(id)
      return progress ? act(progress) : otherwise
    }
  }

  return {
    listRuns: () => runs.own().map((progress) => runViewOf(progress, tools)),
    nextSetGame: onOwn(undefined, ({ run, set, finished: { length }, index }) => {
      if (length > index && length < set.games) tools.startGame(dealOf({ run, set, index: length }))
      tools.go({ kind: 'game', id: run.id })
    }),
    playSetAgain: onOwn(undefined, ({ set, finished }) => {
      if (finished.length === set.games) tools.go({ kind: 'game', id: runs.begin(set) })
    }),
    async runReport(id) {
      const progress = runs.find(id)
      if (!progress) return null
      const { set, finished, handIn } = progress
      const shown = set.holdsFeedback && finished.length < set.games ? { ...handIn, games: [] } : handIn
      const assessment = assess(shown, await grade(shown, tools.coach))
      return { ...assessment, gameIds: finished.map((record) => record.id), isHandedIn: isSent(progress) }
    },
    handIn: onOwn('failed', (progress) => send([progress], runs, tools)),
    copyHandIn: onOwn(undefined, ({ handIn }) => tools.copy(makeHandIn(handIn))),
    async saveHandIn(id) {
      const progress = runs.find(id)
      const path = progress && (await tools.chooseFileToWrite(`${fileOf(progress)}.txt`))
      if (!path) return { kind: 'cancelled' }
      return save(path, `${makeHandIn(progress.handIn)}\n`, { games: progress.finished.length, unread: [] })
    },
  }
}
