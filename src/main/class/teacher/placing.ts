/** Finds the class for a set that is known only by its hand-ins. */
import type { HandIn } from '../hand-in/format'
import { sendersOf } from './enrol'
import { recognise } from './recognise'
import type { Roster } from './roster'
import type { StoredSet } from './stored'

/** What a set has in common with a class. One who only may be a pupil of the class is not counted. */
export interface Overlap {
  classId: string
  senders: number
  members: number
  shared: number
  byTag: number
}

/** So many names in common are no longer chance. */
const SURE_NAMES = 3

/** `otherSets` are the class's sets apart from this one. */
export function overlapOf(
  handIns: readonly HandIn[],
  roster: Roster,
  otherSets: readonly StoredSet[],
): Overlap {
  const senders = sendersOf(handIns)
  const members = roster.pupilsWith([
    ...roster.listedKeys,
    ...otherSets.flatMap(({ tagKeys }) => tagKeys ?? []),
  ])
  const known = members.map((pupil) => roster.acquaintance(pupil))
  const found = senders.map((sender) => recognise(sender, [], known)).filter((each) => 'pupil' in each)
  const byTag = found.filter(({ isByName }) => !isByName).length
  return {
    classId: roster.classId,
    senders: senders.length,
    members: members.length,
    shared: found.length,
    byTag,
  }
}

/** The class that has more than half of the set's pupils, if any has. */
export function bestOf(overlaps: readonly Overlap[]): Overlap | undefined {
  return overlaps
    .filter(({ shared, senders }) => shared > senders / 2)
    .sort((one, other) => other.shared - one.shared || other.byTag - one.byTag)[0]
}

/** One Sam says little in a folder that a whole school hands in to. */
export function isSure({ shared, byTag }: Overlap): boolean {
  return byTag > 0 || shared >= SURE_NAMES
}

/** A set that outgrows a small class still belongs to it. */
export function stillFits({ shared, senders, members }: Overlap): boolean {
  return shared > Math.min(senders, members) / 2
}
