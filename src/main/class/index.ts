import type { HandlersOf } from '../../shared/calls'
import { CLASS_CALLS } from '../../shared/class-calls'
import type { ClassPage } from '../../shared/views/class'
import { makeSetCode, type CodedSet } from '../engine/codes'
import type { AnyCollection } from '../storage/collection'
import type { ClassLists } from '../transfer'
import type { Classroom } from './classroom'
import type { ClassTools } from './tools'

type Handlers = HandlersOf<typeof CLASS_CALLS>

export interface ClassFeature {
  handlers: Handlers
  view: () => Promise<{ kind: 'class'; page: ClassPage }>
  openSet: (set: CodedSet) => Promise<void>
  /** Must come before a player's games are erased or backed up. */
  keepLocalWork: () => Promise<void>
  lists: () => Promise<ClassLists>
  collections: () => Promise<AnyCollection[]>
}

/** Classes, sets, hand-ins and results. Their code is loaded when it is first needed. */
export function createClass(tools: ClassTools): ClassFeature {
  let loading: Promise<Classroom> | undefined
  const classroom = (): Promise<Classroom> =>
    (loading ??= import('./classroom').then(({ createClassroom }) => createClassroom(tools)))

  const names = Object.keys(CLASS_CALLS) as (keyof Handlers)[]
  const handlerOf = (name: keyof Handlers) => async (argument: never) =>
    (await classroom()).handlers[name](argument)

  return {
    handlers: Object.fromEntries(names.map((name) => [name, handlerOf(name)])) as Handlers,
    view: async () => ({ kind: 'class', page: (await classroom()).page() }),
    openSet: async (set) => (await classroom()).go({ kind: 'join', code: makeSetCode(set) }),
    keepLocalWork: async () => (await classroom()).keepLocalWork(),
    lists: async () => (await classroom()).lists(),
    async collections() {
      const { runs, lists } = await classroom()
      return [runs, ...lists().collections]
    },
  }
}
