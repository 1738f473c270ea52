/** Puts the pupil's side and the teacher's together. Neither side knows the other. */
import type { CLASS_CALLS } from '../../shared/class-calls'
import type { PageOf, RouteTo } from '../../shared/route'
import type { TeacherPage } from '../../shared/views/class'
import type { Feature } from '../feature'
import type { ClassKeeping } from '../players'
import { hasWork } from './hand-in/format'
import { collectHandlers } from './import/handlers'
import { Watcher } from './import/watcher'
import { createPupilSide } from './pupil'
import { RUNS, type Run } from './pupil/runs'
import { handInOf } from './pupil/work'
import { resultHandlers } from './reports/handlers'
import type { ClassSet } from './roster/classes'
import { emptying } from './roster/edits'
import { rosterHandlers } from './roster/pupil-handlers'
import { setHandlers } from './roster/set-handlers'
import { classLists } from './store/backup'
import { ClassStore } from './store/store'
import type { ClassTools, GoTo } from './tools'

export interface Classroom extends Feature<typeof CLASS_CALLS, 'class'>, ClassKeeping {
  lists: ReturnType<typeof classLists>
}

export function createClass(tools: ClassTools): Classroom {
  const { profile, players, router } = tools
  const store = new ClassStore(profile, tools)
  const watcher = new Watcher(store, tools)
  const teachers = (): string[] => store.school.teachers
  const {
    runs,
    pages,
    handlers: pupilHandlers,
  } = createPupilSide(tools, {
    viewOfSet: (set) => store.school.viewOf(set),
    teachers,
    reachesTeacher,
  })
  const go: GoTo = (page) => router.show({ screen: 'class', page })

  /** Where no page is asked for, a pupil gets the set that they played last. */
  function pageOf({ page }: RouteTo<'class'>): PageOf<'class'> {
    if (page) return page
    const [latest] = teachers().includes(players.current.id) ? [] : pages.own
    return latest ? { kind: 'run', id: latest.run.id } : { kind: 'home' }
  }

  function teacherPageAt(at: PageOf<'class'>): TeacherPage {
    const player = players.current.id
    if ((at.kind === 'set' || at.kind === 'board') && store.school.setOf(player, at.code)) return at
    if (at.kind === 'class' && store.school.classesOf(player).some(({ id }) => id === at.id))
      return { kind: 'class', id: at.id }
    return { kind: 'home' }
  }

  /** A pupil who has only pressed Start is still missing. */
  function keepLocalWork(): void {
    const handIns = runs
      .where(({ code }) => store.school.sets.has(code))
      .flatMap((progress) => {
        const handIn = handInOf(progress, tools)
        return hasWork(handIn) || progress.run.handedIn !== null ? handIn : []
      })
    store.receive(handIns, { player: null, isByHand: false })
  }

  /** Only a set that a teacher has put in a class is surely hers, and not one that somebody pasted here. */
  function reachesTeacher({ id, code }: Run): boolean {
    const [progress] = runs.where((run) => run.id === id)
    return (
      !!store.school.sets.get(code)?.isAssigned && !!progress && !store.isRemoved(handInOf(progress, tools))
    )
  }

  /** What she alone added goes with her decisions, and with no tombstone, so that a restore can bring it back. */
  function eraseResultsOf(teacher: string): void {
    const { school } = store
    const { 'set-added': additions, 'pupil-listed': lines } = school.decisions
    const outlivesHer = ({ code }: ClassSet): boolean =>
      additions.some(({ set, player }) => set === code && player !== teacher)
    const sets = [...school.sets.values()].filter(({ player }) => player === teacher)
    const tombstones = [...school.classes.values()]
      .filter(({ player }) => player === teacher)
      .flatMap(({ id }) =>
        emptying(
          id,
          lines.filter(({ player }) => player !== teacher),
          sets.filter((set) => set.classId === id && outlivesHer(set)),
        ),
      )
    store.decide(tombstones.map(store.stamper(null)))
    store.eraseWorkIn(new Set(sets.map(({ code }) => code)))
  }

  return {
    handlers: {
      listTeachers: teachers,
      ...setHandlers(store, go, tools),
      ...rosterHandlers(store, tools),
      ...collectHandlers(store, watcher, go, tools),
      ...resultHandlers(store, tools),
      ...pupilHandlers,
    },
    collections: () => [profile.collection(RUNS), store.decisions],
    open({ page }) {
      // After a kill between two files' writes, a hand-in may be without its receipt.
      if (page?.kind === 'set' && store.school.sets.has(page.code))
        store.receive(store.handIns.of(page.code), { player: null, isByHand: false })
    },
    prepare(route) {
      watcher.follow()
      if (['home', 'class', 'set', 'board'].includes(pageOf(route).kind)) keepLocalWork()
    },
    view(route) {
      const page = pageOf(route)
      return { kind: 'class', page: pages.pageAt(page) ?? teacherPageAt(page) }
    },
    keepLocalWork,
    eraseResultsOf,
    teachers,
    lists: classLists(store),
  }
}
