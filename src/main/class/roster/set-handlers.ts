import type { HandlersOf } from '../../../shared/calls'
import type { SET_CALLS } from '../../../shared/class-calls'
import { MAX_SET_NAME_LENGTH } from '../../../shared/class-limits'
import type { Argument } from '../../../shared/contract'
import { parseTypedNumber } from '../../../shared/typed-number'
import type { ClassListing } from '../../../shared/views/class-results'
import { boundsOf } from '../../engine/choosers'
import { makeSetCode, SET_SEEDS } from '../../engine/codes'
import { isSameName, nameKey } from '../../engine/name'
import { idFrom } from '../hand-in/dealing'
import { attemptIdOf } from '../reports/attempts'
import type { Draft } from '../store/decisions'
import type { ClassStore } from '../store/store'
import type { ClassTools, GoTo } from '../tools'
import { isSeenBy, type ClassSet, type SchoolClass } from './classes'
import { confirm, emptying, keeping } from './edits'

/** A set with no games still has a code, and so a game. */
const NO_GAMES = { mode: 'hilo', bound: '100', chooser: 'fair', help: false, sameNumbers: false } as const

/** The teacher's actions on her sets and her classes. */
export function setHandlers(store: ClassStore, go: GoTo, tools: ClassTools): HandlersOf<typeof SET_CALLS> {
  const player = (): string => tools.players.current.id
  const decide = (drafts: Draft[], owner: string | null = player()): void =>
    void store.decide(drafts.map(store.stamper(owner)))

  function editSet(code: string, draftsFor: (set: ClassSet, home: SchoolClass) => Draft[]): void {
    const set = store.school.setOf(player(), code)
    const home = set && store.school.classes.get(set.classId)
    if (home) decide(draftsFor(set, home), set.player)
  }

  function editClass(id: string, draftsFor: (kept: SchoolClass) => Draft[]): void {
    const kept = store.school.keptBy(player()).find((each) => each.id === id)
    if (kept) decide([...keeping(kept), ...draftsFor(kept)])
  }

  /** Among several classes with the name, or with none, the ID decides. */
  function placing(set: string, choice: Argument<'moveSet'>['to']): { home?: SchoolClass; drafts: Draft[] } {
    const name = labelIn(choice.name)
    const fitting = store.school.keptBy(player()).filter((each) => isSameName(each.name ?? '', name ?? ''))
    const home = fitting.find(({ id }) => id === choice.id) ?? (name === null ? undefined : fitting[0])
    if (home) return { home, drafts: [...keeping(home), { kind: 'set-moved', set, class: home.id }] }
    // Two computers that each make this teacher a class of this name arrive at one ID.
    const [teacher] = [player(), ...(tools.profile.players.get(player())?.aliases ?? [])].sort()
    let id = idFrom(`class ${teacher} ${nameKey(name ?? set)}`)
    while (store.school.decisions['class-named'].some((each) => each.class === id)) id = idFrom(id)
    return {
      drafts: [
        { kind: 'class-named', class: id, name },
        { kind: 'set-moved', set, class: id },
      ],
    }
  }

  function listingOf(schoolClass: SchoolClass): ClassListing {
    const { school } = store
    const { doubts, absenceOf } = school.roster(schoolClass)
    const pupils = school.pupilsOf(player(), schoolClass)
    const setsOf = pupils.map((pupil) => ({ pupil, codes: new Set(pupil.work.map(({ set }) => set)) }))
    const sets = schoolClass.sets
      .filter((set) => isSeenBy(set, player()))
      .reverse()
      .map((set) => {
        const absent = setsOf.filter(({ codes }) => !codes.has(set.code))
        const missing = absent.filter(({ pupil }) => absenceOf(pupil, set) === 'missing').length
        const waiting = doubts.filter(({ work }) => work.set === set.code).length
        const handedIn = pupils.length - absent.length + waiting
        const expected = handedIn + Math.max(0, missing - waiting)
        return { set: school.viewOf(set.coded, set.code), madeAt: set.madeAt, handedIn, expected }
      })
    return { id: schoolClass.id, name: schoolClass.name, pupils: pupils.length, sets }
  }

  return {
    listClasses: () => store.school.classesOf(player()).map(listingOf),

    makeSet({ name, class: choice, ...form }) {
      if (form.games + form.lessons.length + form.chapters.length === 0) return 'no-task'
      const typed = form.games > 0 ? form : { ...form, ...NO_GAMES }
      const bounds = boundsOf(typed)
      const bound = parseTypedNumber(typed.bound, bounds)
      if (bound.kind !== 'number') return bounds

      // One game has nothing after it to hold feedback for.
      const options = { ...typed, bound: bound.value, holdsFeedback: form.holdsFeedback && form.games > 1 }
      const isTaken = (code: string): boolean =>
        store.school.sets.has(code) || store.school.removals.hasSet(code)
      let seed = tools.chance(SET_SEEDS)
      while (isTaken(makeSetCode({ ...options, seed }))) seed = (seed + 1) % SET_SEEDS
      const set = makeSetCode({ ...options, seed })
      const { home, drafts } = placing(set, choice)
      if (home?.sets.at(-1)?.hidesNames) drafts.push({ kind: 'names-hidden', set, areHidden: true })
      decide([
        { kind: 'set-added', set, madeAt: tools.now() },
        { kind: 'set-named', set, name: labelIn(name) },
        ...drafts,
      ])
      go({ kind: 'board', code: set })
      return null
    },
    renameSet: ({ code, name }) =>
      editSet(code, () => [{ kind: 'set-named', set: code, name: labelIn(name) }]),
    moveSet: ({ code, to }) =>
      editSet(code, (_, from) => {
        const pupils = store.school
          .roster(from)
          .pupils.filter(({ work }) => work.some(({ set }) => set === code))
        // A set that every player saw becomes this one's own.
        const moving = placing(code, to).drafts.map((draft) => ({ ...draft, player: player() }))
        return [...keeping(from), ...pupils.flatMap(confirm), ...moving]
      }),
    removeSet(code) {
      const id = store.school.setOf(player(), code)?.classId
      editSet(code, (_, home) => [...keeping(home), { kind: 'set-removed', set: code }])
      if (id !== undefined) go({ kind: 'class', id })
    },
    hideNames({ of, areHidden }) {
      const sets = [...store.school.sets.values()]
        .filter((set) => ('code' in of ? set.code === of.code : set.classId === of.class))
        .filter((set) => isSeenBy(set, player()) && set.hidesNames !== areHidden)
      decide(sets.map(({ code, player }) => ({ kind: 'names-hidden', set: code, areHidden, player })))
    },
    countAttempt: ({ code, attempt }) =>
      editSet(code, () =>
        store.handInsOf(code).some((handIn) => attemptIdOf(handIn) === attempt)
          ? [{ kind: 'attempt-chosen', set: code, attempt }]
          : [],
      ),

    renameClass: ({ id, name }) =>
      editClass(id, () => [{ kind: 'class-named', class: id, name: labelIn(name) }]),
    sortClass: ({ id, bySurname }) => editClass(id, () => [{ kind: 'class-sorted', class: id, bySurname }]),
    removeClass: (id) =>
      editClass(id, ({ sets }) => {
        const own = sets.filter((set) => isSeenBy(set, player()))
        return emptying(id, store.school.decisions['pupil-listed'], own)
      }),
  }
}

/** The name of a set or a class as it is kept. */
function labelIn(text: string): string | null {
  const characters = Array.from(text.replace(/[\s\p{Cc}]+/gu, ' ').trim())
  return characters.slice(0, MAX_SET_NAME_LENGTH).join('') || null
}
