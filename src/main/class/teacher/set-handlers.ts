import type { HandlersOf } from '../../../shared/calls'
import type { SET_CALLS } from '../../../shared/class-calls'
import type { Argument } from '../../../shared/contract'
import type { ClassListing } from '../../../shared/views/class-results'
import { boundsOf } from '../../engine/choosers'
import { makeSetCode, SET_SEEDS } from '../../engine/codes'
import { parseTypedNumber } from '../../../shared/typed-number'
import type { ClassTools, GoTo } from '../tools'
import { attemptIdOf } from './attempts'
import { timeAfter } from './edits'
import type { Register } from './register'
import { labelIn } from './sets'
import { newSet, type StoredSet } from './stored'

/** A set with no games still has a code, and so a game. */
const NO_GAMES = { mode: 'hilo', bound: '100', chooser: 'fair', help: false, sameNumbers: false } as const

export function setHandlers(register: Register, go: GoTo, tools: ClassTools): HandlersOf<typeof SET_CALLS> {
  const { sets } = register
  const player = (): string => tools.players.current.id
  const keeps = (classId: string): boolean => register.keptBy(player()).includes(classId)

  function withSet(code: string, act: (set: StoredSet) => void): void {
    const set = register.setOf(player(), code)
    if (set) act(set)
  }

  function classFor(choice: Argument<'moveSet'>['to'], code: string): string {
    const id =
      sets.classNamed(choice, register.keptBy(player())) ??
      sets.addClass(code, player(), labelIn(choice.name))
    sets.claim(id, player())
    return id
  }

  function listingOf(id: string): ClassListing {
    const roster = register.roster(id)
    const own = sets.seenBy(player(), id).reverse()
    return {
      ...sets.labelOf(id),
      pupils: register.membersOf(roster, player()).length,
      sets: own.flatMap(({ code, madeAt, tagKeys }) => {
        const set = sets.coded(code)
        const handedIn = new Set(tagKeys?.map((key) => roster.pupilOf(key))).size
        return set ? { set: sets.viewOf(set, code), madeAt, handedIn } : []
      }),
    }
  }

  return {
    listClasses: () => register.classesOf(player()).map(listingOf),

    makeSet({ name, class: choice, ...form }) {
      if (form.games + form.lessons.length + form.chapters.length === 0) return 'no-task'
      const typed = form.games > 0 ? form : { ...form, ...NO_GAMES }
      const bounds = boundsOf(typed)
      const bound = parseTypedNumber(typed.bound, bounds)
      if (bound.kind !== 'number') return bounds

      // One game has nothing after it to hold feedback for.
      const options = { ...typed, bound: bound.value, holdsFeedback: form.holdsFeedback && form.games > 1 }
      let seed = tools.chance(SET_SEEDS)
      while (sets.stored.get(makeSetCode({ ...options, seed }))) seed = (seed + 1) % SET_SEEDS
      const code = makeSetCode({ ...options, seed })
      const classId = classFor(choice, code)
      const hidesNames = sets.seenBy(player(), classId).at(-1)?.hidesNames ?? false
      const set = { ...newSet(code, tools.now()), player: player(), hidesNames, tagKeys: [] }
      sets.edit(set, { name: labelIn(name), classId })
      go({ kind: 'set', code })
      return null
    },
    renameSet: ({ code, name }) => withSet(code, (set) => sets.edit(set, { name: labelIn(name) })),
    moveSet: ({ code, to }) => withSet(code, (set) => register.move(set, classFor(to, code), player())),
    removeSet: (code) =>
      withSet(code, (set) => {
        register.removeSet(set)
        go({ kind: 'class', id: set.classId })
      }),
    hideNames({ of, areHidden }) {
      const codes = 'code' in of ? [of.code] : sets.seenBy(player(), of.class).map(({ code }) => code)
      for (const code of codes)
        withSet(code, (set) => set.hidesNames !== areHidden && sets.edit(set, { hidesNames: areHidden }))
    },
    countAttempt: ({ code, attempt }) =>
      withSet(code, (set) => {
        if (!register.handIns.of(code).some((handIn) => attemptIdOf(handIn) === attempt)) return
        const at = timeAfter(Math.max(0, ...Object.values(set.chosenAttempts)), tools.now())
        sets.edit({ ...set, chosenAttempts: { ...set.chosenAttempts, [attempt]: at } }, {})
      }),

    renameClass({ id, name }) {
      if (keeps(id)) sets.renameClass(id, labelIn(name), player())
    },
    removeClass(id) {
      if (!keeps(id)) return
      for (const set of sets.seenBy(player(), id)) register.removeSet(set)
      const roster = register.roster(id)
      for (const pupil of roster.pupils.keys()) roster.unlist(pupil, tools.now())
      register.tidy(roster)
    },
  }
}
