/** Takes in lists from elsewhere: a backup's, or those that were stored before there were classes. */
import { makeSetCode } from '../../engine/codes'
import { groupBy } from '../group-by'
import { MINUTE_MS, type HandIn } from '../hand-in/format'
import { touched } from './edits'
import { HAND_INS, type PackedHandIn } from './hand-in-store'
import type { Register } from './register'
import { newSet, partOfRun, type StoredSet } from './stored'

/** Moves what the one file of hand-ins holds into the file of each set. */
export function upgrade(register: Register): void {
  const single = register.profile.collection(HAND_INS)
  if (single.all.length === 0 && register.sets.all.every(({ tagKeys }) => tagKeys !== null)) return
  const codes = takeIn(register, register.sets.stored.all, single.all)
  if (register.sets.stored.file.isSaved && codes.every((code) => register.handIns.isSaved(code))) {
    const moved = new Set(single.all.map(({ packed }) => packed))
    single.remove(({ packed }) => moved.has(packed))
  }
}

/** Gives the codes of the sets that had hand-ins. */
export function takeIn(
  register: Register,
  sets: readonly StoredSet[],
  items: readonly PackedHandIn[],
): string[] {
  const read = items.flatMap((item) => register.handIns.read(item) ?? [])
  const bySet = new Map<string, HandIn[]>(groupBy(read, ({ set }) => makeSetCode(set)))
  const unlisted = [...bySet]
    .filter(([code]) => !sets.some((set) => set.code === code))
    .map(([code, own]) => newSet(code, Math.min(...own.map(({ started }) => started * MINUTE_MS))))
  register.sets.stored.absorb([
    ...sets.map((set) => withReturns(set, bySet.get(set.code) ?? [])),
    ...unlisted,
  ])
  for (const [code, own] of bySet) register.handIns.add(code, own)
  register.enrolAll()
  return [...bySet.keys()]
}

/** Before there were classes, a pupil who was removed and then collected again stayed among the removed runs. */
function withReturns(set: StoredSet, handIns: readonly HandIn[]): StoredSet {
  const back = set.removedRuns.filter((run) => handIns.some(({ runTag }) => runTag === run))
  if (set.tagKeys !== null) return set
  return touched(
    { ...set, removedRuns: set.removedRuns.filter((run) => !back.includes(run)) },
    back.map(partOfRun),
    0,
  )
}
