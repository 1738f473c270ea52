/** Puts the pupil's side and the teacher's together. */
import type { CLASS_CALLS } from '../../shared/class-calls'
import type { PageOf, RouteTo } from '../../shared/route'
import type { TeacherPage } from '../../shared/views/class'
import type { Feature } from '../feature'
import type { ClassKeeping } from '../players'
import type { ClassLists } from '../transfer'
import { hasWork } from './hand-in/format'
import { collecting } from './import/handlers'
import { joinHandlers } from './pupil/join-handlers'
import { folderHandlers } from './pupil/outbox'
import { pupilPageAt } from './pupil/pages'
import { runHandlers } from './pupil/run-handlers'
import { Runs } from './pupil/runs'
import { resultHandlers } from './reports/handlers'
import { pupilHandlers } from './roster/pupil-handlers'
import { eraseResultsOf, setHandlers } from './roster/set-handlers'
import { classLists } from './store/backup'
import { ClassStore } from './store/store'
import type { ClassTools } from './tools'

export function createClass(
  given: Omit<ClassTools, 'store' | 'player' | 'go'>,
): Feature<typeof CLASS_CALLS, 'class'> & ClassKeeping & { lists: ClassLists } {
  const store = new ClassStore(given.profile, given)
  const player = (): string => given.players.current.id
  const tools: ClassTools = {
    ...given,
    store,
    player,
    go: (page) => given.router.show({ screen: 'class', page }),
  }
  const runs = new Runs(tools)
  const { handlers: collectHandlers, followPlayer } = collecting(tools)
  const teachers = (): string[] => store.school.teachers

  /** Where no page is asked for, a pupil gets the set that they played last. */
  function pageOf({ page }: RouteTo<'class'>): PageOf<'class'> {
    const [latest] = page || teachers().includes(player()) ? [] : runs.own()
    return page ?? (latest ? { kind: 'run', id: latest.run.id } : { kind: 'home' })
  }

  function teacherPageAt(at: PageOf<'class'>): TeacherPage {
    if ((at.kind === 'set' || at.kind === 'board') && store.school.setOf(player(), at.code)) return at
    if (at.kind === 'class' && store.school.homeOf(player(), { class: at.id }))
      return { kind: 'class', id: at.id }
    return { kind: 'home' }
  }

  /** A pupil who has only pressed Start is still missing. */
  function keepLocalWork(): void {
    const local = runs.where(({ code }) => store.school.sets.has(code))
    const handIns = local.flatMap(({ run, handIn }) =>
      hasWork(handIn) || run.handedIn !== null ? handIn : [],
    )
    store.receive(null, handIns.filter(store.isWanted))
  }

  return {
    handlers: {
      listTeachers: teachers,
      ...setHandlers(tools),
      ...pupilHandlers(tools),
      ...collectHandlers,
      ...resultHandlers(tools),
      ...joinHandlers(runs, tools),
      ...runHandlers(runs, tools),
      ...folderHandlers(runs, tools),
    },
    collections: () => [runs.stored, store.decisions],
    prepare(route) {
      followPlayer()
      if (['home', 'class', 'set', 'board'].includes(pageOf(route).kind)) keepLocalWork()
    },
    view(route) {
      const page = pageOf(route)
      return { kind: 'class', page: pupilPageAt(page, runs, tools) ?? teacherPageAt(page) }
    },
    keepLocalWork,
    eraseResultsOf: (teacher) => eraseResultsOf(teacher, store),
    teachers,
    lists: classLists(store),
  }
}
