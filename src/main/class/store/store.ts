/**
 * Keeps the decisions, the receipts and the hand-ins. One write makes an action count: a hand-in shows only once it
 * has a receipt, a receipt only once its set is added, and erasing follows the removal that it carries out.
 */
import { makeSetCode } from '../../engine/codes'
import type { Collection } from '../../storage/collection'
import type { Profile } from '../../storage/profile'
import type { World } from '../../world'
import { groupBy } from '../group-by'
import { MINUTE_MS, type HandIn } from '../hand-in/format'
import { School } from '../roster/school'
import { DECISIONS, latest, receiptFor, RECEIPTS, workKey } from './decisions'
import type { ClassData, Decision, Draft, Receipt } from './decisions'
import { withoutErased } from './erasure'
import { HandInStore } from './hand-ins'

/** All that Undo needs. It holds erased names, so it is kept only in memory, and only for the latest actions. */
interface Action extends ClassData {
  made: Decision[]
  handIns: HandIn[]
}

/** An Undo stays on offer while the teacher does other things on the page. */
const MOST_ACTIONS = 100

export class ClassStore {
  readonly decisions: Collection<Decision>
  readonly handIns: HandInStore
  readonly #receipts: Collection<Receipt>
  #derived: (ClassData & { school: School }) | undefined
  #actions: Action[] = []

  constructor(
    profile: Profile,
    private readonly world: Pick<World, 'now' | 'newId'>,
  ) {
    this.decisions = profile.collection(DECISIONS)
    this.#receipts = profile.collection(RECEIPTS)
    this.handIns = new HandInStore(profile)
    // A kill may have come between a removal and its erasing.
    this.#erase()
    profile.disk.onCaughtUp(() => this.#erase())
  }

  get school(): School {
    const [decisions, receipts] = [this.decisions.all, this.#receipts.all]
    if (this.#derived?.decisions !== decisions || this.#derived.receipts !== receipts)
      this.#derived = { decisions, receipts, school: new School({ decisions, receipts }) }
    return this.#derived.school
  }

  handInsOf(code: string): HandIn[] {
    const runs = new Set(this.school.sets.get(code)?.work.map(({ run }) => run))
    return runs.size > 0 ? this.handIns.of(code).filter(({ runTag }) => runs.has(runTag)) : []
  }

  /** Gives the drafts of one action their IDs, and a time after all others, even those of a clock that runs ahead. */
  stamper(player: string | null): (draft: Draft) => Decision {
    const at = this.#nextTime()
    return (draft) => ({ id: this.world.newId(), at, player, ...draft })
  }

  /** Stores one action, in one write. Gives the ID to undo it by. */
  decide(made: Decision[]): string | null {
    if (made.length === 0) return null
    const all = [...this.decisions.all, ...made]
    const erased = this.#erasedAmong(all, withoutErased({ decisions: all, receipts: this.#receipts.all }))
    this.decisions.file.change((stored) => [...stored, ...made].filter(({ id }) => !erased.has(id)))
    const action = { ...this.#erase(), made, decisions: all.filter(({ id }) => erased.has(id)) }
    this.#actions = [...this.#actions, action].slice(-MOST_ACTIONS)
    return made[0]?.id ?? null
  }

  undo(id: string): void {
    const action = this.#actions.find(({ made }) => made[0]?.id === id)
    if (!action) return
    this.#actions = this.#actions.filter((each) => each !== action)
    this.#add(action.handIns, action.receipts)
    const withdrawal = this.stamper(null)({
      kind: 'withdrawn',
      decisions: action.made.map((each) => each.id),
    })
    this.decide([withdrawal, ...action.decisions])
  }

  /** Takes in checked hand-ins. Those that the teacher collects by hand bring back what she had removed. */
  receive(
    handIns: readonly HandIn[],
    { player, isByHand }: { player: string | null; isByHand: boolean },
  ): void {
    const taken = handIns.filter((handIn) => isByHand || !this.isRemoved(handIn))
    if (taken.length === 0) return
    const { school } = this
    const [at, stamp] = [this.#nextTime(), this.stamper(player)]
    const held = new Set(school.data.receipts.map(workKey))
    const receipts = [
      ...latest(
        taken.map((each) => receiptFor(each, at)),
        workKey,
      ).values(),
    ].filter((each) => !held.has(workKey(each)))
    const returns = receipts
      .filter(school.removals.hasWork)
      .map(({ set, run }): Draft => ({ kind: 'work-removed', set, run, isRemoved: false }))
    const decisions = [...this.#additions(taken), ...returns].map(stamp)
    const next = receipts.length > 0 ? school.with({ decisions, receipts }) : school
    this.#add(
      taken,
      receipts.map((each) => next.numbered(each)),
    )
    if (decisions.length > 0) this.decisions.put(...decisions)
  }

  /** Leaves no tombstone. The receipts go last, as in any erasing. */
  eraseWorkIn(codes: ReadonlySet<string>): void {
    for (const code of codes) this.handIns.remove(code, () => true)
    this.#receipts.remove(({ set }) => codes.has(set))
  }

  isRemoved(handIn: HandIn): boolean {
    const [{ removals }, receipt] = [this.school, receiptFor(handIn, 0)]
    return removals.hasSet(receipt.set) || removals.hasWork(receipt)
  }

  /** The union with another copy, whose erased things are never written here. Gives how many hand-ins are new. */
  merge(theirs: ClassData, handIns: readonly HandIn[]): number {
    const union = new School({
      decisions: [...this.decisions.all, ...theirs.decisions],
      receipts: [...this.#receipts.all, ...theirs.receipts],
    })
    const [decisions, work] = [new Set(union.data.decisions), new Set(union.data.receipts)]
    const receipts = theirs.receipts.filter((each) => work.has(each) && union.sets.has(each.set))
    const keys = new Set(receipts.map(workKey))
    const added = this.#add(
      handIns.filter((each) => keys.has(workKey(receiptFor(each, 0)))),
      [],
    )
    this.#receipts.absorb(receipts)
    this.decisions.absorb(theirs.decisions.filter((each) => decisions.has(each)))
    this.#erase()
    return added
  }

  #add(handIns: readonly HandIn[], receipts: readonly Receipt[]): number {
    const counts = groupBy(handIns, ({ set }) => makeSetCode(set)).map(([code, own]) =>
      this.handIns.add(code, own),
    )
    if (receipts.length > 0) this.#receipts.put(...receipts)
    return counts.reduce((sum, each) => sum + each, 0)
  }

  /** A set that is known only by its hand-ins is dated by when they were played. */
  #additions(handIns: readonly HandIn[]): Draft[] {
    const { sets, removals } = this.school
    const dates = new Set([...sets.values()].map(({ madeAt }) => madeAt))
    return groupBy(handIns, ({ set }) => makeSetCode(set))
      .filter(([set]) => !sets.has(set))
      .map(([set, own]) => {
        let madeAt = Math.min(this.world.now(), ...own.map(({ started }) => (started + 1) * MINUTE_MS))
        while (dates.has(madeAt)) madeAt++
        dates.add(madeAt)
        return { kind: 'set-added', set, madeAt, ...(removals.hasSet(set) ? {} : { at: madeAt }) }
      })
  }

  /** Deletes what has been removed. The receipts go last, since they show what is left to do. */
  #erase(): { receipts: Receipt[]; handIns: HandIn[] } {
    const { data, removals } = this.school
    const erased = this.#erasedAmong(this.decisions.all, data)
    if (erased.size > 0) this.decisions.remove(({ id }) => erased.has(id))

    const kept = new Set(data.receipts)
    const receipts = this.#receipts.all.filter((each) => !kept.has(each))
    const handIns: HandIn[] = []
    const done = groupBy(receipts, ({ set }) => set).flatMap(([code, own]) => {
      const isErased = ({ runTag }: HandIn): boolean =>
        removals.hasSet(code) || own.some(({ run }) => run === runTag)
      handIns.push(...this.handIns.of(code).filter(isErased))
      return this.handIns.remove(code, isErased) ? own.map(workKey) : []
    })
    const keys = new Set(done)
    if (keys.size > 0) this.#receipts.remove((each) => keys.has(workKey(each)))
    return { receipts, handIns }
  }

  /** While the receipts cannot be read, it is not known whose name is still needed. */
  #erasedAmong(decisions: readonly Decision[], standing: ClassData): Set<string> {
    const kept = new Set(standing.decisions)
    const erased = this.#receipts.file.isWhole ? decisions.filter((each) => !kept.has(each)) : []
    return new Set(erased.map(({ id }) => id))
  }

  #nextTime(): number {
    const times = [...this.decisions.all, ...this.#receipts.all]
    return times.reduce((time, { at }) => Math.max(time, at + 1), this.world.now())
  }
}
