/**
 * Keeps the decisions and the hand-ins. One write of the decisions makes an action count: a hand-in shows only once its
 * work is added, and erasing follows the removal that it carries out.
 */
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

interface Erased {
  decisions: Decision[]
  handIns: HandIn[]
}

/** An Undo stays on offer while the teacher does other things on the page. */
const MOST_ACTIONS = 100

export class ClassStore {
  readonly decisions: Collection<Decision>
  readonly handIns: HandInStore
  #school: School | undefined
  /** All that Undo needs. It holds erased names, so it is kept only in memory. */
  #actions: { made: string[]; erased: Erased }[] = []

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
    if (this.#school?.stored !== this.decisions.all) this.#school = new School(this.decisions.all)
    return this.#school
  }

  handInsOf(code: string): HandIn[] {
    const runs = new Set(this.school.sets.get(code)?.work.map(({ run }) => run))
    return runs.size > 0 ? this.handIns.of(code).filter(({ runTag }) => runs.has(runTag)) : []
  }

  /** False for work that the teacher removed. Only her own collecting brings that back. */
  isWanted = (handIn: HandIn): boolean => !this.school.erasure.isWorkRemoved(workIn(handIn))

  /** Stores one action, and gives the ID to undo it by. Null if it comes to nothing. */
  decide(player: string | null, drafts: readonly Draft[]): string | null {
    if (drafts.length === 0) return null
    // Only a list can show that there were two of a name all along.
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
    this.merge([...withdrawal, ...action.erased.decisions], action.erased.handIns)
  }

  /** Adds checked hand-ins, even those that had been removed. A set that is new becomes the player's. */
  receive(player: string | null, handIns: readonly HandIn[]): void {
    if (handIns.length === 0) return
    const { sets, decisions, erasure } = this.school
    const held = new Set(decisions['work-added'].map(workKey))
    const work = [...latest(handIns.map(workIn), workKey).values()].filter((each) => !held.has(workKey(each)))
    const drafts = work.map((each): Draft => ({ ...each, player: null }))
    for (const { set, run } of work.filter(erasure.isWorkRemoved))
      drafts.push({ kind: 'work-removed', set, run, isRemoved: false })
    for (const [set, own] of groupBy(work, (each) => each.set)) {
      // A set that is known only by its hand-ins is dated by when they were played.
      const madeAt = Math.min(this.world.now(), ...own.map(({ started }) => (started + 1) * MINUTE_MS))
      const time = erasure.isSetRemoved(set) ? {} : { at: madeAt }
      if (!sets.has(set)) drafts.push({ kind: 'set-added', set, madeAt, ...time })
    }
    this.merge(this.#stamped(player, drafts), handIns)
  }

  /** The union with some more, of which what is erased is never written. `added` counts the new hand-ins. */
  merge(
    theirs: readonly Decision[],
    handIns: readonly HandIn[],
    settled: readonly SchoolClass[] = [],
  ): { made: string[]; added: number; erased: Erased } {
    const union = new School(distinct([...this.decisions.all, ...theirs], ({ id }) => id))
    const kept = new Set(union.erasure.kept.map(({ id }) => id))
    let added = 0
    for (const [code, own] of bySet(handIns)) {
      const runs = new Set(union.sets.get(code)?.work.map(({ run }) => run))
      added += this.handIns.add(
        code,
        own.filter(({ runTag }) => runs.has(runTag)),
      )
    }
    const made = [
      ...theirs.filter(
        (each) => kept.has(each.id) && (each.kind !== 'work-added' || union.sets.has(each.set)),
      ),
      ...this.#stamped(null, [
        ...union.newNumbers,
        ...settled.flatMap((each) =>
          keptOwners(
            each,
            union.classes.find(({ id }) => id === each.id),
          ),
        ),
      ]),
    ]
    this.decisions.absorb(made)
    return { made: made.map(({ id }) => id), added, erased: this.#erase() }
  }

  /** Leaves no tombstone, so that a restore can bring it back. */
  eraseWorkIn(code: string): void {
    this.handIns.remove(code, () => true)
    this.decisions.remove((each) => each.kind === 'work-added' && each.set === code)
  }

  /** Gives the drafts of one action their IDs, and a time after all others, even those of a clock that runs ahead. */
  #stamped(player: string | null, drafts: readonly Draft[]): Decision[] {
    const at = this.decisions.all.reduce((time, each) => Math.max(time, each.at + 1), this.world.now())
    return drafts.map((draft) => ({ id: this.world.newId(), at, player, ...draft }))
  }

  /** Deletes what has been removed. The decisions go last, since they show what is left to do. */
  #erase(): Erased {
    const { isSetRemoved, isWorkRemoved, kept } = this.school.erasure
    const standing = new Set(kept)
    const decisions = this.decisions.all.filter((each) => !standing.has(each))
    const work = decisions.filter((each) => each.kind === 'work-added').filter(isWorkRemoved)
    const handIns = [...groupBy(work, ({ set }) => set)].flatMap(([code, own]) =>
      this.handIns.remove(code, ({ runTag }) => isSetRemoved(code) || own.some(({ run }) => run === runTag)),
    )
    const done = decisions.filter((each) => each.kind !== 'work-added' || this.handIns.isSaved(each.set))
    const ids = new Set(done.map(({ id }) => id))
    if (ids.size > 0) this.decisions.remove(({ id }) => ids.has(id))
    return { decisions, handIns }
  }
}
