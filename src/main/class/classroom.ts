/** Puts the pupil's side and the teacher's together, and knows which page is shown. Neither side knows the other. */
import type { HandlersOf } from '../../shared/calls'
import type { CLASS_CALLS } from '../../shared/class-calls'
import type { ClassAddress, ClassPage, TeacherPage } from '../../shared/views/class'
import type { AnyCollection } from '../storage/collection'
import type { ClassLists } from '../transfer'
import { groupBy } from './group-by'
import { pupilHandlers } from './pupil/handlers'
import { PupilPages } from './pupil/pages'
import { RUNS, Runs, type Run } from './pupil/runs'
import { handInOf } from './pupil/work'
import { classLists, upgrade } from './teacher/backups'
import { collectHandlers } from './teacher/collect-handlers'
import { Register } from './teacher/register'
import { resultHandlers } from './teacher/result-handlers'
import { rosterHandlers } from './teacher/roster-handlers'
import { setHandlers } from './teacher/set-handlers'
import { Watcher } from './teacher/watcher'
import type { ClassTools, GoTo } from './tools'

export interface Classroom {
  handlers: HandlersOf<typeof CLASS_CALLS>
  page: () => ClassPage
  go: GoTo
  /** Gives the teacher her own copy of what pupils have played on this computer. */
  keepLocalWork: () => void
  runs: AnyCollection
  lists: () => ClassLists
}

export function createClassroom(tools: ClassTools): Classroom {
  const { profile, players } = tools
  const register = new Register(profile, tools.now)
  const watcher = new Watcher(register, tools)
  const runs = new Runs(profile.collection(RUNS), profile.games, tools)
  const pages = new PupilPages(runs, (set) => register.sets.viewOf(set), tools)
  const isTeacher = (player: string): boolean => register.sets.all.some((set) => set.player === player)
  // A pupil who pastes their own hand-in keeps the set too, but is no teacher to hand in to.
  const isKeptHere = ({ code, player }: Run): boolean =>
    (register.sets.get(code)?.player ?? player) !== player
  upgrade(register)
  profile.disk.onCaughtUp(() => upgrade(register))

  let chosen: { player: string; address: ClassAddress } | null = null
  const go: GoTo = (address) => void (chosen = { player: players.current.id, address })

  /** A pupil comes first to the set that they played last. A code waits while players change places. */
  function address(): ClassAddress {
    const player = players.current.id
    if (chosen && (chosen.player === player || chosen.address.kind === 'join')) return chosen.address
    const [latest] = isTeacher(player) ? [] : pages.own
    return latest ? { kind: 'run', id: latest.run.id } : { kind: 'home' }
  }

  function teacherPageAt(at: ClassAddress): TeacherPage {
    const player = players.current.id
    keepLocalWork()
    watcher.follow()
    if (at.kind === 'set' && register.setOf(player, at.code)) return { kind: 'set', code: at.code }
    if (at.kind === 'class' && register.classesOf(player).includes(at.id)) return { kind: 'class', id: at.id }
    return { kind: 'home' }
  }

  function keepLocalWork(): void {
    const played = runs.where(({ code }) => register.sets.get(code) !== undefined)
    for (const [code, own] of groupBy(played, ({ run }) => run.code)) {
      const set = register.sets.get(code)
      if (set)
        register.admit(
          set,
          own.map((progress) => handInOf(progress, tools)),
        )
    }
  }

  return {
    handlers: {
      showSets: () => go({ kind: 'home' }),
      showInClass: go,
      ...setHandlers(register, go, tools),
      ...rosterHandlers(register, tools),
      ...collectHandlers(register, watcher, go, tools),
      ...resultHandlers(register, tools),
      ...pupilHandlers({ runs, pages, go, isTeacher, isKeptHere }, tools),
    },
    page: () => pages.pageAt(address()) ?? teacherPageAt(address()),
    go,
    keepLocalWork,
    runs: profile.collection(RUNS),
    lists: () => classLists(register, keepLocalWork),
  }
}
