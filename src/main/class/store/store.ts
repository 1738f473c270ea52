/**
 * Keeps the decisions and the hand-ins. One write of the decisions makes an action count: a hand-in shows only once its
 * work is added, and erasing follows the removal that it carries out.
 */
import { isDeepStrictEqual } from 'node:util'
import type { Collection } from '../../storage/collection'
import { distinct } from '../../storage/format'
import type { Profile } from '../../storage/profile'
import type { World } from '../../world'
import { groupBy, latest } from '../group-by'
import { bySet, MINUTE_MS, type HandIn } from '../hand-in/format'
import { keptOwners } from '../roster/edits'
import { School } from '../roster/school'
import type { SchoolClass } from '../roster/school-class'
import { DECISIONS, workIn, workKey, type Decision, type Draft } from './decisions'
import { HandInStore } from './hand-ins'

interface Merge {
  /** The IDs of the decisions that came in, and how many hand-ins were new. */
  made: string[]
  added: number
  erased: Decision[]
  erasedHandIns: HandIn[]
}

/** An Undo stays on offer while the teacher does other things on the page. */
const MOST_ACTIONS = 100

export class ClassStore {
  readonly decisions: Collection<Decision>
  readonly handIns: HandInStore
  #derived: { from: readonly Decision[]; school: School } | undefined
  /** All that Undo needs. It holds erased names, so it is kept only in memory. */
  #actions: Merge[] = []

  constructor(
    profile: Profile,
    private readonly world: Pick<World, 'now' | 'newId'>,
  ) {
    this.decisions = profile.collection(DECISIONS)
    this.handIns = new HandInStore(profile)
    // A kill may have come between a removal and its erasing.
    this.#erase()
    profile.disk.onCaughtUp(() => this.#erase())
  }

  get school(): School {
    const from = this.decisions.all
    if (this.#derived?.from !== from) this.#derived = { from, school: new School(from) }
    return this.#derived.school
  }

  handInsOf(code: string): HandIn[] {
    return this.school.sets.has(code) ? this.handIns.of(code).filter(this.school.isWorkIn(code)) : []
  }

  /** False for work that the teacher removed. Only her own collecting brings that back. */
  isWanted = (handIn: HandIn): boolean => !this.school.erasure.isWorkRemoved(workIn(handIn))

  /** Stores one action, and gives the ID to undo it by. Null if it comes to nothing. */
  decide(player: string | null, drafts: readonly Draft[]): string | null {
    if (drafts.length === 0) return null
    // A list can show that there were two of a name all along.
    const settled = drafts.some(({ kind }) => kind === 'pupil-listed') ? [] : this.school.classes
    const action = this.merge(this.#stamped(player, drafts), [], settled)
    this.#actions = [...this.#actions, action].slice(-MOST_ACTIONS)
    return action.made[0] ?? null
  }

  undo(id: string): void {
    const action = this.#actions.find(({ made }) => made[0] === id)
    if (!action) return
    this.#actions = this.#actions.filter((each) => each !== action)
    const withdrawal = this.#stamped(null, [{ kind: 'withdrawn', decisions: action.made }])
    this.merge([...withdrawal, ...action.erased], action.erasedHandIns)
  }

  /** Adds checked hand-ins, even those that had been removed. A set that is new becomes the player's. */
  receive(player: string | null, handIns: readonly HandIn[]): void {
    if (handIns.length === 0) return
    const { sets, decisions, erasure } = this.school
    const runs = new Set(handIns.map(({ runTag }) => runTag))
    const held = new Set(decisions['work-added'].filter(({ run }) => runs.has(run)).map(workKey))
    const work = [...latest(handIns.map(workIn), workKey).values()].filter((each) => !held.has(workKey(each)))
    const drafts = work.map((each): Draft => ({ ...each, player: null }))
    for (const { set, run } of work.filter(erasure.isWorkRemoved))
      drafts.push({ kind: 'work-removed', set, run, isRemoved: false })
    const dates = new Set([...sets.values()].map(({ madeAt }) => madeAt))
    for (const [set, own] of groupBy(work, (each) => each.set)) {
      if (sets.has(set)) continue
      // A set that is known only by its hand-ins is dated by when they were played, and then by when they came.
      let madeAt = Math.min(this.world.now(), ...own.map(({ started }) => (started + 1) * MINUTE_MS))
      while (dates.has(madeAt)) madeAt++
      dates.add(madeAt)
      const time = erasure.isSetRemoved(set) ? {} : { at: madeAt }
      drafts.push({ kind: 'set-added', set, madeAt, ...time })
    }
    this.merge(this.#stamped(player, drafts), handIns)
  }

  /** The union with some more, of which what is erased is never written. Work in `settled` classes keeps its pupil. */
  merge(theirs: readonly Decision[], handIns: readonly HandIn[], settled: SchoolClass[] = []): Merge {
    const all = theirs.length > 0 ? distinct([...this.decisions.all, ...theirs], idOf) : this.decisions.all
    const union = all === this.decisions.all ? this.school : new School(all)
    let added = 0
    for (const [code, own] of bySet(handIns))
      added += this.handIns.add(code, own.filter(union.isWorkIn(code)))
    const erased = new Set(union.erasure.erased.map(idOf))
    const made = theirs.filter(
      (each) => !erased.has(each.id) && (each.kind !== 'work-added' || union.sets.has(each.set)),
    )
    if (made.length === 0) return { made: [], added, ...this.#erase() }

    const numbers = this.#stamped(null, union.newNumbers)
    made.push(...numbers, ...this.#stamped(null, keptOwners(settled, union.classes)))
    this.decisions.absorb(made)
    // Storing the numbers that were derived changes no table.
    if (isDeepStrictEqual(this.decisions.all, [...all, ...numbers]))
      this.#derived = { from: this.decisions.all, school: union }
    return { made: made.map(idOf), added, ...this.#erase() }
  }

  /** Leaves no tombstone, so that a restore can bring it back. */
  eraseWorkIn(code: string): void {
    this.handIns.keepOnly(code, () => false)
    this.decisions.remove((each) => each.kind === 'work-added' && each.set === code)
  }

  /** Gives the drafts of one action their IDs, and a time after all others, even those of a clock that runs ahead. */
  #stamped(player: string | null, drafts: readonly Draft[]): Decision[] {
    const at = this.decisions.all.reduce((time, each) => Math.max(time, each.at + 1), this.world.now())
    return drafts.map((draft) => ({ id: this.world.newId(), at, player, ...draft }))
  }

  /** Deletes what has been removed. The decisions go last, since they show what is left to do. */
  #erase(): Pick<Merge, 'erased' | 'erasedHandIns'> {
    // While the decisions cannot be read, it is not known whose hand-ins are still needed.
    if (!this.decisions.file.isWhole) return { erased: [], erasedHandIns: [] }
    const { school } = this
    const { erased } = school.erasure
    const codes = new Set(erased.flatMap((each) => (each.kind === 'work-added' ? each.set : [])))
    const erasedHandIns = [...codes].flatMap((code) => this.handIns.keepOnly(code, school.isWorkIn(code)))
    const done = erased.filter((each) => each.kind !== 'work-added' || this.handIns.isSaved(each.set))
    const ids = new Set(done.map(idOf))
    if (ids.size > 0) this.decisions.remove(({ id }) => ids.has(id))
    return { erased, erasedHandIns }
  }
}

function idOf({ id }: Decision): string {
  return id
}
