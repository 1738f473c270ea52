import type { HandlersOf } from '../../shared/calls'
import { CLASS_CALLS } from '../../shared/class-calls'
import type { ClassPage } from '../../shared/views/class'
import type { CodedSet } from '../engine/codes'
import type { AnyCollection } from '../storage/collection'
import type { Classroom } from './classroom'
import type { ClassTools } from './tools'
import { HAND_INS, RUNS, SETS } from './stored'

type Handlers = HandlersOf<typeof CLASS_CALLS>

export interface ClassFeature {
  handlers: Handlers
  view: () => Promise<{ kind: 'class'; page: ClassPage }>
  openSet: (set: CodedSet) => Promise<void>
  collections: () => AnyCollection[]
}

/** Sets, hand-ins and results. Their code is loaded when it is first needed. */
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
    openSet: async (set) => (await classroom()).openSet(set),
    collections: () => [
      tools.profile.collection(SETS),
      tools.profile.collection(HAND_INS),
      tools.profile.collection(RUNS),
    ],
  }
}
