/** Puts the pupil's side and the teacher's together, and knows which page is shown. Neither side knows the other. */
import type { HandlersOf } from '../../shared/calls'
import type { CLASS_CALLS } from '../../shared/class-calls'
import type { ClassAddress, ClassPage, TeacherPage } from '../../shared/views/class'
import type { ClassKeeping } from '../players'
import type { AnyCollection } from '../storage/collection'
import { tagOf } from './hand-in/dealing'
import { groupBy } from './group-by'
import { pupilHandlers } from './pupil/handlers'
import { PupilPages } from './pupil/pages'
import { RUNS, Runs, type Run } from './pupil/runs'
import { handInOf } from './pupil/work'
import { hasWork } from './teacher/attempts'
import { classLists } from './teacher/backups'
import { collectHandlers } from './teacher/collect-handlers'
import { Register } from './teacher/register'
import { resultHandlers } from './teacher/result-handlers'
import { rosterHandlers } from './teacher/roster-handlers'
import { setHandlers } from './teacher/set-handlers'
import { isPlaced } from './teacher/stored'
import { upgrade } from './teacher/upgrade'
import { Watcher } from './teacher/watcher'
import type { ClassTools, GoTo } from './tools'

export interface Classroom extends ClassKeeping {
  handlers: HandlersOf<typeof CLASS_CALLS>
  /** Readies a teacher's page, in a step of its own, so that building the view changes nothing. */
  prepare: () => void
  page: () => ClassPage
  go: GoTo
  runs: AnyCollection
  lists: ReturnType<typeof classLists>
}

export function createClassroom(tools: ClassTools): Classroom {
  const { profile, players } = tools
  const register = new Register(profile, tools.now)
  const watcher = new Watcher(register, tools)
  const runs = new Runs(profile.collection(RUNS), profile.games, tools)
  const pages = new PupilPages(runs, (set) => register.sets.viewOf(set), tools)
  const teachers = (): string[] => register.teachers()
  upgrade(register)
  profile.disk.onCaughtUp(() => upgrade(register))

  let chosen: { player: string; address: ClassAddress } | null = null
  const go: GoTo = (address) => {
    chosen = { player: players.current.id, address }
    // After a kill between two files' writes, a hand-in may still be without its pupil.
    const set = address.kind === 'set' && register.sets.get(address.code)
    if (set) register.enrol(set)
  }

  /** A pupil comes first to the set that they played last. A code waits while players change places. */
  function address(): ClassAddress {
    const player = players.current.id
    if (chosen && (chosen.player === player || chosen.address.kind === 'join')) return chosen.address
    const [latest] = teachers().includes(player) ? [] : pages.own
    return latest ? { kind: 'run', id: latest.run.id } : { kind: 'home' }
  }

  function teacherPageAt(at: ClassAddress): TeacherPage {
    const player = players.current.id
    if (at.kind === 'set' && register.setOf(player, at.code)) return { kind: 'set', code: at.code }
    if (at.kind === 'class' && register.classesOf(player).includes(at.id)) return { kind: 'class', id: at.id }
    return { kind: 'home' }
  }

  /** A pupil who has only pressed Start is still missing. */
  function keepLocalWork(): void {
    const played = runs.where(({ code }) => register.sets.get(code) !== undefined)
    for (const [code, own] of groupBy(played, ({ run }) => run.code)) {
      const handIns = own.flatMap((progress) => {
        const handIn = handInOf(progress, tools)
        return hasWork(handIn) || progress.run.handedIn !== null ? handIn : []
      })
      const set = register.sets.get(code)
      if (set) register.admit(set, handIns)
    }
  }

  /** Only a set that a teacher has put in a class is surely hers, and not one that somebody pasted here. */
  function reachesTeacher({ id, code }: Run): boolean {
    const set = register.sets.get(code)
    return set !== undefined && isPlaced(set) && !set.removedRuns.includes(tagOf(id))
  }

  return {
    handlers: {
      showSets: () => go({ kind: 'home' }),
      showInClass: go,
      listTeachers: teachers,
      ...setHandlers(register, go, tools),
      ...rosterHandlers(register, tools),
      ...collectHandlers(register, watcher, go, tools),
      ...resultHandlers(register, tools),
      ...pupilHandlers({ runs, pages, go, teachers, reachesTeacher }, tools),
    },
    prepare() {
      watcher.follow()
      if (['home', 'class', 'set'].includes(address().kind)) keepLocalWork()
    },
    page: () => pages.pageAt(address()) ?? teacherPageAt(address()),
    go,
    keepLocalWork,
    eraseResultsOf: (player) => register.eraseResultsOf(player),
    teachers,
    runs: profile.collection(RUNS),
    lists: classLists(register),
  }
}
