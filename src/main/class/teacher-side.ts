import type { HandlersOf } from '../../shared/calls'
import type { TEACHER_CALLS } from '../../shared/class-calls'
import { MAX_SET_NAME_LENGTH } from '../../shared/class-limits'
import type { ClassPage, Removal } from '../../shared/views/class'
import { boundsOf } from '../engine/choosers'
import { makeSetCode, parseSetCode, SET_SEEDS, type CodedSet } from '../engine/codes'
import { parseTypedNumber } from '../engine/typed-number'
import type { ClassTools, Navigation, Place } from './tools'
import { collectHandlers } from './collect-handlers'
import type { Register } from './register'
import { resultHandlers } from './result-handlers'

export interface TeacherSide {
  handlers: HandlersOf<typeof TEACHER_CALLS>
  /** Null unless a set's results are open. */
  page: () => ClassPage | null
  home: () => Pick<Extract<ClassPage, { kind: 'home' }>, 'sets' | 'removal'>
}

export function createTeacherSide(
  register: Register,
  { place, go }: Navigation,
  tools: ClassTools,
): TeacherSide {
  /** Undo is offered for as long as the page that the removal led to is shown. */
  let removed: { removal: Removal; undo: () => void; at: Place } | null = null
  const lastRemoved = (): typeof removed => (removed?.at === place() ? removed : null)

  function openSet(): CodedSet | null {
    const at = place()
    return at.kind === 'results' ? at.set : null
  }

  function inOpenSet(act: (code: string, set: CodedSet) => void): void {
    const set = openSet()
    if (set) act(makeSetCode(set), set)
  }

  function showSet(code: string): void {
    const set = parseSetCode(code)
    if (set) go({ kind: 'results', set })
  }

  return {
    handlers: {
      ...collectHandlers(register, { openSet, showSet }, tools),
      ...resultHandlers(register, openSet, tools),
      showSets: () => go({ kind: 'home' }),
      showSet,
      makeSet({ name, ...typed }) {
        const bounds = boundsOf(typed)
        const bound = parseTypedNumber(typed.bound, bounds)
        if (bound.kind !== 'number') return bounds
        const code = makeSetCode({ ...typed, bound: bound.value, seed: tools.chance(SET_SEEDS) })
        register.change(code, { name: setNameIn(name) })
        showSet(code)
        return null
      },
      renameSet: (name) => inOpenSet((code) => register.change(code, { name: setNameIn(name) })),
      hideNames: (hidesNames) => inOpenSet((code) => register.change(code, { hidesNames })),
      joinPupils: ({ pupil, into }) => inOpenSet((code) => register.join(code, pupil, into)),
      separatePupil: (pupil) => inOpenSet((code) => register.separate(code, pupil)),
      removeSet: () =>
        inOpenSet((code, set) => {
          go({ kind: 'home' })
          removed = {
            removal: { kind: 'set', set: register.viewOf(set) },
            undo: register.removeSet(code),
            at: place(),
          }
        }),
      removePupil: (key) =>
        inOpenSet((code) => {
          const name = register.pupilsOf(code).find((pupil) => pupil.key === key)?.name
          if (name)
            removed = { removal: { kind: 'pupil', name }, undo: register.removePupil(code, key), at: place() }
        }),
      undoRemoval() {
        lastRemoved()?.undo()
        removed = null
      },
    },

    page() {
      const set = openSet()
      if (!set) return null
      const code = makeSetCode(set)
      return {
        kind: 'results',
        set: register.viewOf(set),
        pupils: register.pupilsOf(code).length,
        hidesNames: register.set(code).hidesNames,
        removal: lastRemoved()?.removal ?? null,
      }
    },
    home: () => ({
      sets: register.all
        .flatMap(({ code, madeAt }) => {
          const set = parseSetCode(code)
          return set ? { set: register.viewOf(set), madeAt, pupils: register.pupilsOf(code).length } : []
        })
        .sort((one, other) => other.madeAt - one.madeAt),
      removal: lastRemoved()?.removal ?? null,
    }),
  }
}

function setNameIn(text: string): string | null {
  return (
    Array.from(text.replace(/[\s\p{Cc}]+/gu, ' ').trim())
      .slice(0, MAX_SET_NAME_LENGTH)
      .join('') || null
  )
}
