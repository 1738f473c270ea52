/** The teacher's lists as backups, merges and deletions see them, and those from before there were classes. */
import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import type { ClassGains } from '../../../shared/views/data'
import { makeSetCode } from '../../engine/codes'
import type { AnyCollection, CollectionSpec } from '../../storage/collection'
import type { ClassLists } from '../../transfer'
import { groupBy } from '../group-by'
import { MINUTE_MS, packHandIn, type HandIn } from '../hand-in'
import { touched } from './edits'
import { HAND_INS, type PackedHandIn } from './hand-in-store'
import type { Register } from './register'
import { CLASSES, newSet, partOfRun, PUPIL_TAGS, PUPILS, SETS, type StoredSet } from './stored'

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

export function classLists(register: Register, keepLocalWork: () => void): ClassLists {
  const { profile, sets, handIns } = register
  const [pupils, tags] = [profile.collection(PUPILS), profile.collection(PUPIL_TAGS)]
  const packed = (): PackedHandIn[] => sets.all.flatMap(({ code }) => handIns.packedOf(code))

  /** A deleted player's sets and classes take their hand-ins and their pupils with them. */
  const setList: AnyCollection = {
    spec: SETS,
    all: sets.stored.all,
    absorb: (items) => sets.stored.absorb(itemsOf(SETS, items)),
    handOver: (from, to) => sets.stored.handOver(from, to),
    remove(isUnwanted) {
      for (const set of sets.all.filter(isUnwanted)) register.removeSet(set)
      sets.stored.remove(isUnwanted)
      const gone = new Set(sets.classes.all.filter(isUnwanted).map(({ id }) => id))
      for (const { classId } of sets.all) gone.delete(classId)
      for (const list of [tags, pupils]) list.remove(({ classId }) => gone.has(classId))
    },
  }
  const handInList: AnyCollection = {
    spec: HAND_INS,
    get all() {
      return packed()
    },
    absorb: () => [],
    handOver: () => {},
    remove: () => {},
  }

  return {
    collections: [setList, sets.classes, pupils, tags, handInList],
    count: () => ({ sets: sets.all.length, handIns: packed().length }),
    restore(itemsIn) {
      const before = snapshotOf(register)
      const theirs = itemsOf(SETS, itemsIn(SETS))
      sets.classes.absorb(itemsOf(CLASSES, itemsIn(CLASSES)))
      pupils.absorb(itemsOf(PUPILS, itemsIn(PUPILS)))
      tags.absorb(itemsOf(PUPIL_TAGS, itemsIn(PUPIL_TAGS)))
      takeIn(register, theirs, itemsOf(HAND_INS, itemsIn(HAND_INS)))
      keepLocalWork()
      const keptOut = theirs.filter(({ code, isRemoved }) => !isRemoved && !sets.get(code)).length
      return { ...gainsBetween(before, snapshotOf(register)), keptOut }
    },
  }
}

function itemsOf<Item extends object>({ schema }: CollectionSpec<Item>, items: readonly object[]): Item[] {
  return v.parse(v.array(schema), items)
}

/** Gives the codes of the sets that had hand-ins. */
function takeIn(register: Register, sets: readonly StoredSet[], items: readonly PackedHandIn[]): string[] {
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

interface Snapshot {
  sets: Map<string, unknown>
  pupils: Map<string, unknown>
  handIns: Set<string>
}

function snapshotOf({ profile, sets, handIns }: Register): Snapshot {
  const tags = new Map(groupBy(profile.collection(PUPIL_TAGS).all, ({ pupil }) => pupil))
  const keysOf = (pupil: string): string[] => (tags.get(pupil) ?? []).map(({ key }) => key).sort()
  return {
    sets: new Map(
      sets.all.map(({ code, name, classId, hidesNames, removedRuns, chosenRuns }) => [
        code,
        [name, sets.labelOf(classId), hidesNames, new Set(removedRuns), chosenRuns],
      ]),
    ),
    pupils: new Map(profile.collection(PUPILS).all.map(({ id, name }) => [id, [name, keysOf(id)]])),
    handIns: new Set(sets.all.flatMap(({ code }) => handIns.of(code).map(packHandIn))),
  }
}

function gainsBetween(before: Snapshot, after: Snapshot): Omit<ClassGains, 'keptOut'> {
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
