import type { HandlersOf } from '../../../shared/calls'
import type { SET_CALLS } from '../../../shared/class-calls'
import { MAX_SET_NAME_LENGTH } from '../../../shared/class-limits'
import type { Argument } from '../../../shared/contract'
import { parseTypedNumber } from '../../../shared/typed-number'
import { boundsOf } from '../../engine/choosers'
import { makeSetCode, SET_SEEDS } from '../../engine/codes'
import { isSameName, nameKey } from '../../engine/name'
import { idFrom } from '../hand-in/dealing'
import type { Draft } from '../store/decisions'
import type { ClassStore } from '../store/store'
import type { ClassTools } from '../tools'
import { confirm, emptying, keep } from './edits'
import type { SchoolClass } from './school-class'

/** A set with no games still has a code, and so a game. */
const NO_GAMES = { mode: 'hilo', bound: '100', chooser: 'fair', help: false, sameNumbers: false } as const

/** The teacher's actions on her sets and her classes. */
export function setHandlers(tools: ClassTools): HandlersOf<typeof SET_CALLS> {
  const { store, player, go } = tools

  function editSet(code: string, draftsFor: (home: SchoolClass) => Draft[]): void {
    const set = store.school.setOf(player(), code)
    if (set) store.decide(set.player, draftsFor(set.home))
  }

  function editClass(id: string, draftsFor: (home: SchoolClass) => Draft[]): void {
    const home = store.school.keptBy(player()).find((each) => each.id === id)
    if (home) store.decide(player(), [...keep(home), ...draftsFor(home)])
  }

  /** Among several classes with the name, or with none, the ID decides. */
  function classFor(set: string, choice: Argument<'moveSet'>['to']): { home?: SchoolClass; drafts: Draft[] } {
    const name = labelIn(choice.name)
    const fitting = store.school.keptBy(player()).filter((each) => isSameName(each.name ?? '', name ?? ''))
    const home = fitting.find(({ id }) => id === choice.id) ?? (name === null ? undefined : fitting[0])
    // Two computers that each make this teacher a class of this name arrive at one ID.
    const [teacher] = [player(), ...(tools.profile.players.get(player())?.aliases ?? [])].sort()
    let id = idFrom(`class ${teacher} ${nameKey(name ?? set)}`)
    while (store.school.decisions['class-named'].some((each) => each.class === id)) id = idFrom(id)
    const opening: Draft[] = home ? keep(home) : [{ kind: 'class-named', class: id, name }]
    return { home, drafts: [...opening, { kind: 'set-moved', set, class: home?.id ?? id }] }
  }

  return {
    makeSet({ name, class: choice, ...form }) {
      if (form.games + form.lessons.length + form.chapters.length === 0) return 'no-task'
      const typed = form.games > 0 ? form : { ...form, ...NO_GAMES }
      const bound = parseTypedNumber(typed.bound, boundsOf(typed))
      if (bound.kind !== 'number') return boundsOf(typed)

      // One game has nothing after it to hold feedback for.
      const options = { ...typed, bound: bound.value, holdsFeedback: form.holdsFeedback && form.games > 1 }
      const { sets, erasure } = store.school
      const isTaken = (code: string): boolean => sets.has(code) || erasure.isSetRemoved(code)
      let seed = tools.chance(SET_SEEDS)
      while (isTaken(makeSetCode({ ...options, seed }))) seed = (seed + 1) % SET_SEEDS
      const set = makeSetCode({ ...options, seed })
      const { home, drafts } = classFor(set, choice)
      drafts.push(
        { kind: 'set-added', set, madeAt: tools.now() },
        { kind: 'set-named', set, name: labelIn(name) },
      )
      if (home?.sets.at(-1)?.hidesNames) drafts.push({ kind: 'names-hidden', set, areHidden: true })
      store.decide(player(), drafts)
      go({ kind: 'board', code: set })
      return null
    },
    renameSet: ({ code, name }) =>
      editSet(code, () => [{ kind: 'set-named', set: code, name: labelIn(name) }]),
    moveSet: ({ code, to }) =>
      editSet(code, (from) => {
        const pupils = from.roster.pupils.filter(({ work }) => work.some(({ set }) => set === code))
        // A set that every player saw becomes this one's own.
        const moving = classFor(code, to).drafts.map((draft) => ({ ...draft, player: player() }))
        return [...keep(from), ...pupils.flatMap(confirm), ...moving]
      }),
    removeSet(code) {
      const id = store.school.setOf(player(), code)?.home.id
      editSet(code, (home) => [...keep(home), { kind: 'set-removed', set: code }])
      if (id !== undefined) go({ kind: 'class', id })
    },
    hideNames({ of, areHidden }) {
      const sets = store.school.shownBy(player(), of).filter((set) => set.hidesNames !== areHidden)
      const drafts = sets.map(({ code: set, player }): Draft => ({
        kind: 'names-hidden',
        set,
        areHidden,
        player,
      }))
      store.decide(player(), drafts)
    },
    countAttempt: ({ code, attempt }) =>
      editSet(code, () => [{ kind: 'attempt-chosen', set: code, attempt }]),

    renameClass: ({ id, name }) =>
      editClass(id, () => [{ kind: 'class-named', class: id, name: labelIn(name) }]),
    sortClass: ({ id, bySurname }) => editClass(id, () => [{ kind: 'class-sorted', class: id, bySurname }]),
    removeClass: (id) => editClass(id, (home) => emptying(home.lines, home.setsOf(player()))),
  }
}

/** What she alone added goes with her decisions, and with no tombstone, so that a restore can bring it back. */
export function eraseResultsOf(teacher: string, store: ClassStore): void {
  const { sets, classes, decisions } = store.school
  const own = [...sets.values()].filter(({ player }) => player === teacher)
  const additions = decisions['set-added'].filter(({ player }) => player !== teacher)
  const lines = classes.flatMap((each) => (each.player === teacher ? each.lines : []))
  const othersLines = lines.filter(({ player }) => player !== teacher)
  const takenOver = own.filter(({ code }) => additions.some(({ set }) => set === code))
  store.decide(null, emptying(othersLines, takenOver))
  for (const { code } of own) store.eraseWorkIn(code)
}

/** The name of a set or a class as it is kept. */
function labelIn(text: string): string | null {
  const characters = Array.from(text.replace(/[\s\p{Cc}]+/gu, ' ').trim())
  return characters.slice(0, MAX_SET_NAME_LENGTH).join('') || null
}
