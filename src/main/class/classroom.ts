/** The Class screen: which page it shows, and the calls of both the teacher and the pupil. */
import type { HandlersOf } from '../../shared/calls'
import type { CLASS_CALLS } from '../../shared/class-calls'
import type { ClassPage } from '../../shared/views/class'
import type { CodedSet } from '../engine/codes'
import { createPupilSide } from './pupil-side'
import { Register } from './register'
import { Runs } from './runs'
import { HAND_INS, RUNS, SETS } from './stored'
import { createTeacherSide } from './teacher-side'
import type { ClassTools, Navigation, Place } from './tools'

export interface Classroom {
  handlers: HandlersOf<typeof CLASS_CALLS>
  page: () => ClassPage
  /** For a set's code that was entered. */
  openSet: (set: CodedSet) => void
}

export function createClassroom(tools: ClassTools): Classroom {
  const { profile, players } = tools
  const runs = new Runs(profile.collection(RUNS), profile.games, tools)
  const register = new Register(
    profile.collection(SETS),
    profile.collection(HAND_INS),
    (code) => pupil.handInsOf(code),
    tools.now,
  )
  let chosen: { player: string; place: Place } | null = null

  /** Each player comes first to the set that they played last. A code waits while they change places. */
  function place(): Place {
    if (chosen && (chosen.player === players.current.id || chosen.place.kind === 'join')) return chosen.place
    const [latest] = runs.where(({ player }) => player === players.current.id)
    return latest ? { kind: 'run', id: latest.run.id } : { kind: 'home' }
  }

  const navigation: Navigation = {
    place,
    go: (next) => void (chosen = { player: players.current.id, place: next }),
  }
  const pupil = createPupilSide(runs, register, navigation, tools)
  const teacher = createTeacherSide(register, navigation, tools)

  return {
    handlers: { ...teacher.handlers, ...pupil.handlers },
    page: () => pupil.page() ?? teacher.page() ?? { kind: 'home', ...teacher.home(), runs: pupil.runViews() },
    openSet: (set) => navigation.go({ kind: 'join', set }),
  }
}
