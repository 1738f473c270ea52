/** Tells what a restore did, by comparing what there was before it and after. */
import { isDeepStrictEqual } from 'node:util'
import type { ClassGains } from '../../../shared/views/data'
import { groupBy } from '../group-by'
import { packHandIn } from '../hand-in/format'
import type { Register } from './register'
import { PUPIL_TAGS, PUPILS } from './stored'

interface Snapshot {
  sets: Map<string, unknown>
  pupils: Map<string, unknown>
  handIns: Set<string>
}

export function snapshotOf({ profile, sets, handIns }: Register): Snapshot {
  const tags = new Map(groupBy(profile.collection(PUPIL_TAGS).all, ({ pupil }) => pupil))
  const keysOf = (pupil: string): string[] => (tags.get(pupil) ?? []).map(({ key }) => key).sort()
  return {
    sets: new Map(
      sets.all.map(({ code, name, classId, hidesNames, removedRuns, chosenAttempts }) => [
        code,
        [name, sets.labelOf(classId), hidesNames, new Set(removedRuns), chosenAttempts],
      ]),
    ),
    pupils: new Map(profile.collection(PUPILS).all.map(({ id, name }) => [id, [name, keysOf(id)]])),
    handIns: new Set(sets.all.flatMap(({ code }) => handIns.of(code).map(packHandIn))),
  }
}

export function gainsBetween(before: Snapshot, after: Snapshot): Omit<ClassGains, 'keptOut'> {
  const lacking = (one: { keys: () => Iterable<string> }, other: { has: (key: string) => boolean }): number =>
    [...one.keys()].filter((key) => !other.has(key)).length
  const changed = (list: 'sets' | 'pupils'): number =>
    [...before[list]].filter(
      ([key, was]) => after[list].has(key) && !isDeepStrictEqual(was, after[list].get(key)),
    ).length
  return {
    setsAdded: lacking(after.sets, before.sets),
    setsChanged: changed('sets'),
    setsRemoved: lacking(before.sets, after.sets),
    handIns: lacking(after.handIns, before.handIns),
    pupilsAdded: lacking(after.pupils, before.pupils),
    pupilsChanged: changed('pupils') + lacking(before.pupils, after.pupils),
  }
}
