import type { HandlersOf } from '../../../shared/calls'
import type { PUPIL_CALLS } from '../../../shared/class-calls'
import type { HandInFolder } from '../../../shared/views/class'
import { parseSetCode } from '../../engine/codes'
import { parseName } from '../../engine/name'
import { chosenFolder } from '../../storage/chosen-folders'
import { save } from '../../transfer'
import { tagOf } from '../hand-in/dealing'
import { saveToFolder } from '../hand-in/save'
import { fileNameOf } from '../hand-in/file-name'
import { assess } from '../grading/assess'
import { grade } from '../grading/grade'
import { makeHandIn } from '../hand-in/format'
import type { ClassTools, GoTo } from '../tools'
import type { PupilPages } from './pages'
import type { Run, RunProgress, Runs } from './runs'
import { handInOf, hasLearnt, nameOf } from './work'

interface Parts {
  runs: Runs
  pages: PupilPages
  go: GoTo
  /** The players who have a teacher's results, which the next pupil must not find. */
  teachers: () => string[]
  /** Whether a teacher keeps the run's set on this very computer, where work reaches her by itself. */
  reachesTeacher: (run: Run) => boolean
}

export function pupilHandlers(
  { runs, pages, go, teachers, reachesTeacher }: Parts,
  tools: ClassTools,
): HandlersOf<typeof PUPIL_CALLS> {
  const { players } = tools
  const chosen = chosenFolder(tools.profile, 'hand-in')
  const folder = (): HandInFolder => ({
    path: tools.handInFolder ?? chosen.get(),
    isFixed: tools.handInFolder !== null,
  })
  const textOf = (progress: RunProgress): string => makeHandIn(handInOf(progress, tools))

  /** A later attempt must not be saved over the one that counts. */
  function fileOf({ run }: RunProgress): string {
    return fileNameOf(nameOf(run, tools), run.attempt > 1 ? `${run.code} attempt ${run.attempt}` : run.code)
  }

  /** At home a child learns as Guest before any code comes, and those lessons and stars must count. */
  function isLoneLearner(): boolean {
    const { id, name } = players.current
    return players.all.length === 1 && name === null && !teachers().includes(id) && hasLearnt(id, tools)
  }

  async function chooseFolder(): Promise<string | null> {
    const [path = null] = await tools.chooseFilesToRead('folder')
    if (path !== null) chosen.set(path)
    return path
  }

  return {
    listRuns: () => pages.own.map((progress) => pages.viewOf(progress)),
    startRun({ code, name: text }) {
      const [set, name] = [parseSetCode(code), parseName(text)]
      if (!set || name === null) return false
      const known = players.named(name)
      if (known) players.switchTo(known.id)
      else if (isLoneLearner()) players.rename(players.current.id, name)
      else players.add(name)
      const begun = pages.own.find(({ run }) => run.code === code)?.run
      go({ kind: 'run', id: (begun ?? runs.begin(players.current.id, set)).id })
      return true
    },
    nextSetGame(id) {
      const progress = pages.find(id)
      if (!progress) return
      runs.next(progress)
      go({ kind: 'game', id })
    },
    playSetAgain(id) {
      const progress = pages.find(id)
      if (progress && progress.finished.length === progress.set.games)
        go({ kind: 'game', id: runs.begin(players.current.id, progress.set).id })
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
        isHandedIn: progress.run.handedIn === tagOf(makeHandIn(handIn)),
      }
    },
    leaveRun(id) {
      const code = pages.find(id)?.run.code
      if (code === undefined) return
      players.switchToGuest([...teachers(), ...runs.where(() => true).map(({ run }) => run.player)])
      go({ kind: 'join', code })
    },

    async handIn(id) {
      const progress = pages.find(id)
      if (!progress) return 'cancelled'
      const text = textOf(progress)
      if (progress.run.handedIn === tagOf(text)) return 'saved'
      if (folder().path !== null || !reachesTeacher(progress.run)) {
        const path = folder().path ?? (await chooseFolder())
        if (path === null) return 'cancelled'
        const outcome = await saveToFolder(path, fileOf(progress), `${text}\n`)
        if ('problem' in outcome) return outcome.problem
      }
      runs.noteHandedIn(progress.run, tagOf(text))
      return 'saved'
    },
    copyHandIn(id) {
      const progress = pages.find(id)
      if (progress) tools.copy(textOf(progress))
    },
    async saveHandIn(id) {
      const progress = pages.find(id)
      const path = progress && (await tools.chooseFileToWrite(`${fileOf(progress)}.txt`))
      if (!path) return { kind: 'cancelled' }
      return save(path, `${textOf(progress)}\n`, { games: progress.finished.length, unread: [] })
    },
    handInFolder: folder,
    async chooseHandInFolder() {
      const before = chosen.get()
      if ((await chooseFolder()) !== null && chosen.get() !== before) runs.forgetHandingIn()
    },
  }
}
