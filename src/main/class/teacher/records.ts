/** A teacher's stored things, and which of them each player may see or change. */
import type { Profile } from '../../storage/profile'
import { HandInStore } from './hand-in-store'
import { Roster } from './roster'
import { isSeenBy, Sets } from './sets'
import { PUPIL_TAGS, PUPILS, type Pupil, type StoredSet } from './stored'

export class ClassRecords {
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

  /** Those of them whose pupils the player may edit. */
  keptBy(player: string): string[] {
    return this.classesOf(player).filter((id) => isSeenBy(this.sets.classOf(id), player))
  }

  teachers(): string[] {
    const keepers = [...this.sets.all, ...this.sets.classes.all].flatMap(({ player }) => player ?? [])
    return [...new Set(keepers)].filter((player) => this.classesOf(player).length > 0)
  }

  /** Those who are in the sets that the player sees, and on the list if the class is the player's. */
  membersOf(roster: Roster, player: string): Pupil[] {
    const listed = isSeenBy(this.sets.classOf(roster.classId), player) ? roster.listedKeys : []
    return roster.pupilsWith([
      ...listed,
      ...this.sets.seenBy(player, roster.classId).flatMap(({ tagKeys }) => tagKeys ?? []),
    ])
  }

  /** These two give nothing that the player may not change. */
  setOf(player: string, code: string): StoredSet | undefined {
    const set = this.sets.get(code)
    return set && isSeenBy(set, player) && this.sets.coded(code) ? set : undefined
  }

  pupilOf(player: string, id: string): Pupil | undefined {
    const pupil = this.profile.collection(PUPILS).get(id)
    return pupil && this.keptBy(player).includes(pupil.classId) ? pupil : undefined
  }
}
