/** Keeps sets, hand-ins and rosters in step with each other. */
import { isDeepStrictEqual } from 'node:util'
import type { Profile } from '../../storage/profile'
import { MINUTE_MS, type HandIn } from '../hand-in'
import { includes } from './attempts'
import { edited, touched } from './edits'
import { enrolSenders, sendersOf } from './enrol'
import { HandInStore } from './hand-in-store'
import { recognise } from './recognise'
import { Roster } from './roster'
import { isSeenBy, Sets } from './sets'
import { newSet, partOfRun, PUPIL_TAGS, PUPILS, type Pupil, type StoredSet } from './stored'

export class Register {
  readonly sets: Sets
  readonly handIns: HandInStore

  constructor(
    readonly profile: Profile,
    readonly now: () => number,
  ) {
    this.sets = new Sets(profile, now)
    this.handIns = new HandInStore(profile)
  }

  roster(classId: string): Roster {
    return new Roster(this.profile, classId)
  }

  /** The IDs of the classes that a player sees, the latest first. One with no set and no name on its list is gone. */
  classesOf(player: string): string[] {
    const listed = this.profile
      .collection(PUPIL_TAGS)
      .all.filter((tag) => tag.playerTag === null && tag.pupil)
    const inUse = new Set([...this.sets.seenBy(player), ...listed].map(({ classId }) => classId))
    return this.sets.classesOf(player).filter((id) => inUse.has(id))
  }

  /** These two give nothing that the player may not see. */
  setOf(player: string, code: string): StoredSet | undefined {
    const set = this.sets.get(code)
    return set && isSeenBy(set, player) && this.sets.coded(code) ? set : undefined
  }

  pupilOf(player: string, id: string): Pupil | undefined {
    const pupil = this.profile.collection(PUPILS).get(id)
    return pupil && this.classesOf(player).includes(pupil.classId) ? pupil : undefined
  }

  /** The player's class that has most of these pupils, if one has more than half. */
  classSharing(handIns: readonly HandIn[], player: string): string | undefined {
    const senders = sendersOf(handIns)
    const shares = this.classesOf(player).map((id) => {
      const roster = this.roster(id)
      const known = Array.from(roster.pupils.values(), (pupil) => roster.acquaintance(pupil))
      const found = senders.map((sender) => recognise(sender, [], known))
      const shared = found.filter((each) => 'pupil' in each || each.mayBe.length > 0).length
      return { id, shared, byTag: found.filter((each) => 'pupil' in each && !each.isByName).length }
    })
    const [best] = shares.sort((one, other) => other.shared - one.shared || other.byTag - one.byTag)
    return best && best.shared > senders.length / 2 ? best.id : undefined
  }

  /** Takes on a set that is known only by its hand-ins, and dates it by when they were played. */
  adopt(code: string, handIns: readonly HandIn[], player: string): void {
    const classId = this.classSharing(handIns, player) ?? this.sets.addClass(code, player, null)
    let madeAt = Math.min(this.now(), ...handIns.map(({ started }) => (started + 1) * MINUTE_MS))
    while (this.sets.stored.all.some((set) => set.madeAt === madeAt)) madeAt++
    const removed = this.sets.stored.get(code)
    if (removed) this.sets.edit({ ...removed, player }, { classId })
    else this.sets.stored.put({ ...newSet(code, madeAt), player, classId })
  }

  /** For hand-ins that the teacher collects herself. One that she had removed comes back. */
  add(set: StoredSet, handIns: readonly HandIn[]): void {
    const back = set.removedRuns.filter((run) => handIns.some(({ runTag }) => runTag === run))
    const removedRuns = set.removedRuns.filter((run) => !back.includes(run))
    this.handIns.add(set.code, handIns)
    this.enrol(touched({ ...set, removedRuns }, ['isRemoved', ...back.map(partOfRun)], this.now()))
  }

  /** For hand-ins that come by themselves. What the teacher removed stays out. */
  admit(set: StoredSet, handIns: readonly HandIn[]): void {
    const held = this.handIns.of(set.code)
    const news = handIns.filter(
      (handIn) => !set.removedRuns.includes(handIn.runTag) && !held.some((other) => includes(other, handIn)),
    )
    if (news.length === 0) return
    this.handIns.add(set.code, news)
    this.enrol(set)
  }

  removeRuns(set: StoredSet, runs: readonly number[]): void {
    const removedRuns = [...new Set([...set.removedRuns, ...runs])].sort((one, other) => one - other)
    this.enrol(touched({ ...set, removedRuns }, runs.map(partOfRun), this.now()))
  }

  removeSet(set: StoredSet): void {
    this.enrol(edited(set, { isRemoved: true }, this.now()))
  }

  /** A set from before there were classes becomes the player's own. */
  move(set: StoredSet, classId: string, player: string): void {
    const origin = this.roster(set.classId)
    this.enrol(edited({ ...set, player }, { classId, isRemoved: false }, this.now()), origin)
    this.tidy(this.roster(set.classId))
  }

  /** Stores a set, erases what was removed from it, and gives every hand-in that is left a pupil. */
  enrol(set: StoredSet, origin?: Roster): void {
    const roster = this.roster(set.classId)
    this.#store(set, roster, origin)
    this.tidy(roster)
  }

  /** The same for every set, after lists from elsewhere have come in. */
  enrolAll(): void {
    const rosters = new Map<string, Roster>()
    const classIds = [...this.sets.stored.all, ...this.profile.collection(PUPILS).all].map(
      ({ classId }) => classId,
    )
    for (const id of new Set(classIds)) rosters.set(id, this.roster(id))
    const sets = [...this.sets.stored.all.filter(({ isRemoved }) => isRemoved), ...this.sets.all]
    this.sets.stored.put(
      ...sets.map((set) => this.#enrolled(set, rosters.get(set.classId) ?? this.roster(set.classId))),
    )
    for (const roster of rosters.values()) this.tidy(roster)
  }

  /** Saves a roster, without the people of whom nothing is left. */
  tidy(roster: Roster): void {
    const sets = this.sets.all.filter(({ classId }) => classId === roster.classId)
    const isAllKnown = this.profile.disk.unread.length === 0 && sets.every(({ tagKeys }) => tagKeys !== null)
    if (isAllKnown) roster.keepOnly(new Set(sets.flatMap(({ tagKeys }) => tagKeys ?? [])))
    roster.mendNumbers()
    roster.save()
  }

  #store(set: StoredSet, roster: Roster, origin?: Roster): void {
    const enrolled = this.#enrolled(set, roster, origin)
    if (!isDeepStrictEqual(enrolled, this.sets.stored.get(set.code))) this.sets.stored.put(enrolled)
  }

  #enrolled(set: StoredSet, roster: Roster, origin?: Roster): StoredSet {
    if (!this.sets.coded(set.code)) return { ...set, isRemoved: true }
    this.handIns.remove(set.code, ({ runTag }) => set.isRemoved || set.removedRuns.includes(runTag))
    const senders = sendersOf(this.handIns.of(set.code))
    enrolSenders(roster, senders, set, origin)
    // A file that cannot be read just now may hold more.
    const unseen = this.profile.disk.unread.length > 0 && !set.isRemoved ? (set.tagKeys ?? []) : []
    return { ...set, tagKeys: [...new Set([...senders.map(({ key }) => key), ...unseen])] }
  }
}
