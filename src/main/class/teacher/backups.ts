/** A teacher's lists, on their way into a backup and out of one. */
import * as v from 'valibot'
import type { AnyCollection, CollectionSpec } from '../../storage/collection'
import type { ClassLists } from '../../transfer'
import { gainsBetween, snapshotOf } from './gains'
import { HAND_INS } from './hand-in-store'
import { reunite } from './reunite'
import type { Register } from './register'
import { CLASSES, PUPIL_TAGS, PUPILS, SETS } from './stored'
import { takeIn } from './upgrade'

export function classLists(register: Register): ClassLists & { collections: AnyCollection[] } {
  const { profile, sets, handIns } = register
  const [pupils, tags] = [profile.collection(PUPILS), profile.collection(PUPIL_TAGS)]
  const packed = (): object[] => sets.all.flatMap(({ code }) => handIns.packedOf(code))

  return {
    collections: [sets.stored, sets.classes, pupils, tags],
    specs: [SETS, CLASSES, PUPILS, PUPIL_TAGS, HAND_INS],
    read: () => ({ [HAND_INS.name]: packed() }),
    count: () => ({ sets: sets.all.length, handIns: packed().length }),
    restore(itemsIn) {
      const theirs = <Item extends object>(spec: CollectionSpec<Item>): Item[] =>
        v.parse(v.array(spec.schema), itemsIn(spec))
      const before = snapshotOf(register)
      const sides = [pupils.all, theirs(PUPILS)] as const
      sets.classes.absorb(theirs(CLASSES))
      pupils.absorb(theirs(PUPILS))
      tags.absorb(theirs(PUPIL_TAGS))
      takeIn(register, theirs(SETS), theirs(HAND_INS))
      reunite(register, ...sides)
      const keptOut = theirs(SETS).filter(({ code, isRemoved }) => !isRemoved && !sets.get(code)).length
      return { ...gainsBetween(before, snapshotOf(register)), keptOut }
    },
  }
}
