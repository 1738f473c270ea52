/** Puts the pupil's side and the teacher's together. Neither side knows the other. */
import type { CLASS_CALLS } from '../../shared/class-calls'
import type { PageOf, RouteTo } from '../../shared/route'
import type { TeacherPage } from '../../shared/views/class'
import type { Feature } from '../feature'
import type { ClassKeeping } from '../players'
import { tagOf } from './hand-in/dealing'
import { groupBy } from './group-by'
import { hasWork } from './hand-in/format'
import { createPupilSide } from './pupil'
import { RUNS, type Run } from './pupil/runs'
import { handInOf } from './pupil/work'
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

export interface Classroom extends Feature<typeof CLASS_CALLS, 'class'>, ClassKeeping {
  lists: ReturnType<typeof classLists>
}

export function createClass(tools: ClassTools): Classroom {
  const { profile, players, router } = tools
  const register = new Register(profile, tools.now)
  const watcher = new Watcher(register, tools)
  const teachers = (): string[] => register.teachers()
  const {
    runs,
    pages,
    handlers: pupilHandlers,
  } = createPupilSide(tools, {
    viewOfSet: (set) => register.sets.viewOf(set),
    teachers,
    reachesTeacher,
  })
  upgrade(register)
  profile.disk.onCaughtUp(() => upgrade(register))

  const lists = classLists(register)
  const go: GoTo = (page) => router.show({ screen: 'class', page })

  /** Where no page is asked for, a pupil gets the set that they played last. */
  function pageOf({ page }: RouteTo<'class'>): PageOf<'class'> {
    if (page) return page
    const [latest] = teachers().includes(players.current.id) ? [] : pages.own
    return latest ? { kind: 'run', id: latest.run.id } : { kind: 'home' }
  }

  function teacherPageAt(at: PageOf<'class'>): TeacherPage {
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
      listTeachers: teachers,
      ...setHandlers(register, go, tools),
      ...rosterHandlers(register, tools),
      ...collectHandlers(register, watcher, go, tools),
      ...resultHandlers(register, tools),
      ...pupilHandlers,
    },
    collections: () => [profile.collection(RUNS), ...lists.collections],
    open({ page }) {
      // After a kill between two files' writes, a hand-in may still be without its pupil.
      const set = page?.kind === 'set' && register.sets.get(page.code)
      if (set) register.enrol(set)
    },
    prepare(route) {
      watcher.follow()
      if (['home', 'class', 'set'].includes(pageOf(route).kind)) keepLocalWork()
    },
    view(route) {
      const page = pageOf(route)
      return { kind: 'class', page: pages.pageAt(page) ?? teacherPageAt(page) }
    },
    keepLocalWork,
    eraseResultsOf: (player) => register.eraseResultsOf(player),
    teachers,
    lists,
  }
}
