/** Keeps sets, hand-ins and rosters in step with each other. */
import { isDeepStrictEqual } from 'node:util'
import { MINUTE_MS, type HandIn } from '../hand-in/format'
import { includes } from './attempts'
import { edited, touched } from './edits'
import { enrolSenders, sendersOf } from './enrol'
import { bestOf, overlapOf, stillFits, type Overlap } from './placing'
import { ClassRecords } from './records'
import type { Roster } from './roster'
import { isPlaced, newSet, partOfRun, PUPIL_TAGS, PUPILS, type StoredSet } from './stored'

export class Register extends ClassRecords {
  /** The player's class that has most of a set's pupils. */
  classSharing(code: string, handIns: readonly HandIn[], player: string): Overlap | undefined {
    return bestOf(this.keptBy(player).map((id) => this.#overlap(code, handIns, id)))
  }

  /** Takes on a set that is known only by its hand-ins, and dates it by when they were played. */
  adopt(code: string, handIns: readonly HandIn[], player: string): void {
    const classId =
      this.classSharing(code, handIns, player)?.classId ?? this.sets.addClass(code, player, null)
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
    this.#placeAgain(set.code)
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
    this.#placeAgain(set.code)
  }

  removeRuns(set: StoredSet, runs: readonly number[]): void {
    const removedRuns = [...new Set([...set.removedRuns, ...runs])].sort((one, other) => one - other)
    this.enrol(touched({ ...set, removedRuns }, runs.map(partOfRun), this.now()))
  }

  removeSet(set: StoredSet): void {
    this.enrol(edited(set, { isRemoved: true }, this.now()))
  }

  /** For a player who is being deleted. */
  eraseResultsOf(player: string): void {
    for (const set of this.sets.all) if (set.player === player) this.removeSet(set)
    const classIds = this.sets.classes.all.filter((each) => each.player === player).map(({ id }) => id)
    this.profile
      .collection(PUPIL_TAGS)
      .remove((tag) => tag.playerTag === null && classIds.includes(tag.classId))
    for (const id of classIds) this.tidy(this.roster(id))
  }

  /** A set from before there were classes becomes the player's own. */
  move(set: StoredSet, classId: string, player: string): void {
    this.#leave(set.classId, edited({ ...set, player }, { classId, isRemoved: false }, this.now()))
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

  #overlap(code: string, handIns: readonly HandIn[], classId: string): Overlap {
    const otherSets = this.sets.all.filter((set) => set.classId === classId && set.code !== code)
    return overlapOf(handIns, this.roster(classId), otherSets)
  }

  /** Hand-ins may come one at a time, so the first must not settle the class for good. */
  #placeAgain(code: string): void {
    const set = this.sets.get(code)
    if (!set?.player || isPlaced(set)) return
    const handIns = this.handIns.of(code)
    const here = this.#overlap(code, handIns, set.classId)
    const isAlone = here.members === 0
    if (isAlone ? this.sets.classOf(set.classId).name !== null : stillFits(here)) return
    const classId =
      this.classSharing(code, handIns, set.player)?.classId ??
      (isAlone ? set.classId : this.sets.addClass(code, set.player, null))
    if (classId !== set.classId) this.#leave(set.classId, { ...set, classId })
  }

  #leave(classId: string, moved: StoredSet): void {
    this.enrol(moved, this.roster(classId))
    this.tidy(this.roster(classId))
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
