/** The pupil's side of Class. */
import type { HandlersOf } from '../../../shared/calls'
import type { PUPIL_CALLS, SET_UP_CALLS } from '../../../shared/pupil-calls'
import type { SetView } from '../../../shared/views/class'
import type { CodedSet } from '../../engine/codes'
import type { ClassTools } from '../tools'
import { joinHandlers } from './join-handlers'
import { Outbox } from './outbox'
import { PupilPages } from './pages'
import { roundHandlers } from './round-handlers'
import { runHandlers } from './run-handlers'
import { RUNS, Runs, type Run } from './runs'

/** All that it knows of the teacher's side. */
interface TeacherSide {
  viewOfSet: (set: CodedSet) => SetView
  /** The players who have a teacher's results, which the next pupil must not find. */
  teachers: () => string[]
  /** Whether a teacher keeps the run's set on this very computer, where work reaches her by itself. */
  reachesTeacher: (run: Run) => boolean
}

interface PupilSide {
  runs: Runs
  pages: PupilPages
  handlers: HandlersOf<typeof PUPIL_CALLS & typeof SET_UP_CALLS>
}

export function createPupilSide(tools: ClassTools, teacherSide: TeacherSide): PupilSide {
  const { profile, players, router, round } = tools
  const runs = new Runs(profile.collection(RUNS), profile.games, tools)
  const outbox = new Outbox(runs, teacherSide.reachesTeacher, tools)
  const pages = new PupilPages(runs, outbox, teacherSide.viewOfSet, tools)
  const teachers = (): string[] => [
    ...teacherSide.teachers(),
    ...(round.current ? [round.current.teacher] : []),
  ]

  /** Shows the page for joining, under nobody's name. */
  function awaitNextPupil(code: string): void {
    players.switchToGuest([...teachers(), ...runs.all.map(({ player }) => player)])
    router.show({ screen: 'class', page: { kind: 'join', code } })
  }

  return {
    runs,
    pages,
    handlers: {
      ...joinHandlers(runs, teachers, tools),
      ...runHandlers({ runs, pages, outbox, awaitNextPupil }, tools),
      ...roundHandlers(awaitNextPupil, tools),
      handInFolder: () => outbox.folder,
      async chooseHandInFolder() {
        const [path] = await tools.chooseFilesToRead('folder')
        if (path !== undefined) outbox.setFolder(path)
      },
      forgetHandInFolder: () => outbox.setFolder(null),
    },
  }
}
