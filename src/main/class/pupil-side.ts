import type { HandlersOf } from '../../shared/calls'
import type { PUPIL_CALLS } from '../../shared/class-calls'
import type { ClassPage, RunView } from '../../shared/views/class'
import { makeSetCode } from '../engine/codes'
import { parseName } from '../engine/name'
import { save } from '../transfer'
import type { ClassTools, Navigation } from './tools'
import { fileNameOf } from './file-name'
import { makeHandIn, type HandIn } from './hand-in'
import type { Register } from './register'
import { handInOf, type RunProgress, type Runs } from './runs'

export interface PupilSide {
  handlers: HandlersOf<typeof PUPIL_CALLS>
  /** Null unless a set is being joined or played. */
  page: () => ClassPage | null
  runViews: () => RunView[]
  /** Of everyone who has played a set on this computer. */
  handInsOf: (code: string) => HandIn[]
}

export function createPupilSide(
  runs: Runs,
  register: Register,
  { place, go }: Navigation,
  tools: ClassTools,
): PupilSide {
  const { players } = tools
  const ownRuns = (): RunProgress[] => runs.where(({ player }) => player === players.current.id)
  const runsAt = (code: string): RunProgress[] => runs.where((run) => run.code === code)
  const begun = (code: string): RunProgress | undefined => ownRuns().find(({ run }) => run.code === code)

  function shown(): RunProgress | undefined {
    const at = place()
    return at.kind === 'run' ? ownRuns().find(({ run }) => run.id === at.id) : undefined
  }

  function nameOf({ run }: RunProgress): string {
    const player = players.views.find(({ id }) => id === run.player)
    // A label such as “Sam (2)” can be longer than a name may be.
    return parseName(player?.label ?? '') ?? player?.name ?? run.player
  }

  function viewOf(progress: RunProgress): RunView {
    const { run, set, finished } = progress
    return {
      id: run.id,
      set: register.viewOf(set),
      name: nameOf(progress),
      attempt: run.attempt,
      gamesFinished: finished.length,
    }
  }

  /** A later attempt must not be saved over the one that counts. */
  function handInFileOf(progress: RunProgress): string {
    const { code, attempt } = progress.run
    return `${fileNameOf(nameOf(progress), code)}${attempt > 1 ? ` attempt ${attempt}` : ''}.txt`
  }

  const textOf = (progress: RunProgress): string => makeHandIn(handInOf(progress, nameOf(progress)))

  return {
    handlers: {
      startRun(text) {
        const at = place()
        const name = parseName(text)
        if (at.kind !== 'join' || name === null) return name !== null
        const known = players.named(name)
        if (known) players.switchTo(known.id)
        else players.add(name)
        go({
          kind: 'run',
          id: (begun(makeSetCode(at.set))?.run ?? runs.begin(players.current.id, at.set)).id,
        })
        return true
      },
      showRun: (id) => go({ kind: 'run', id }),
      nextSetGame() {
        const progress = shown()
        if (progress) runs.next(progress)
      },
      playSetAgain() {
        const progress = shown()
        if (!progress || progress.finished.length < progress.set.games) return
        go({ kind: 'run', id: runs.begin(players.current.id, progress.set).id })
      },
      copyHandIn() {
        const progress = shown()
        if (progress) tools.copy(textOf(progress))
      },
      async saveHandIn() {
        const progress = shown()
        const path = progress && (await tools.chooseFileToWrite(handInFileOf(progress)))
        if (!path) return { kind: 'cancelled' }
        return save(path, `${textOf(progress)}\n`, { games: progress.finished.length, unread: [] })
      },
    },

    page() {
      const at = place()
      if (at.kind === 'join') {
        return {
          kind: 'join',
          set: register.viewOf(at.set),
          name: players.current.name === null ? '' : players.current.label,
          begunBy: runsAt(makeSetCode(at.set)).map(nameOf),
        }
      }
      const progress = shown()
      return progress
        ? { kind: 'run', run: viewOf(progress), index: progress.index, play: runs.viewOf(progress) }
        : null
    },
    runViews: () => ownRuns().map(viewOf),
    handInsOf: (code) =>
      runsAt(code)
        .reverse()
        .map((progress) => handInOf(progress, nameOf(progress))),
  }
}
