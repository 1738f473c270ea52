import type { HandlersOf } from '../../shared/calls'
import { CLASS_CALLS } from '../../shared/class-calls'
import type { ClassPage } from '../../shared/views/class'
import { makeSetCode, type CodedSet } from '../engine/codes'
import type { AnyCollection } from '../storage/collection'
import type { Classroom } from './classroom'
import type { ClassTools } from './tools'

type Handlers = HandlersOf<typeof CLASS_CALLS>

export interface ClassFeature {
  handlers: Handlers
  view: () => Promise<{ kind: 'class'; page: ClassPage }>
  openSet: (set: CodedSet) => Promise<void>
  loaded: () => Promise<Classroom>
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
    async view() {
      const { prepare, page } = await classroom()
      prepare()
      return { kind: 'class', page: page() }
    },
    openSet: async (set) => (await classroom()).go({ kind: 'join', code: makeSetCode(set) }),
    loaded: classroom,
    async collections() {
      const { runs, lists } = await classroom()
      return [runs, ...lists.collections]
    },
  }
}
