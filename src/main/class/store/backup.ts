/** A teacher's lists, on their way into a backup, and out of a backup, another computer's folder or an older format. */
import * as v from 'valibot'
import type { CollectionSpec } from '../../storage/collection'
import type { ClassLists } from '../../transfer'
import { packHandIn, type HandIn } from '../hand-in/format'
import type { School } from '../roster/school'
import { byKind, DECISIONS, RECEIPTS } from './decisions'
import { FORMAT_2, fromFormat2 } from './format-2'
import { HAND_INS, type PackedHandIn } from './hand-ins'
import type { ClassStore } from './store'

export function classLists(store: ClassStore): ClassLists {
  const allHandIns = (): HandIn[] => [...store.school.sets.keys()].flatMap((code) => store.handInsOf(code))
  return {
    specs: [DECISIONS, RECEIPTS, HAND_INS, ...Object.values(FORMAT_2)],
    read: () => ({
      [RECEIPTS.name]: store.school.data.receipts,
      [HAND_INS.name]: allHandIns().map((handIn) => ({ packed: packHandIn(handIn) })),
    }),
    count: () => ({ sets: store.school.sets.size, handIns: allHandIns().length }),

    restore(itemsIn) {
      const theirs = <Item extends object>(spec: CollectionSpec<Item>): Item[] =>
        v.parse(v.array(spec.schema), itemsIn(spec))
      const handInsIn = (spec: CollectionSpec<PackedHandIn>): HandIn[] =>
        theirs(spec).flatMap((item) => store.handIns.read(item) ?? [])
      const old = {
        classes: theirs(FORMAT_2.classes),
        sets: theirs(FORMAT_2.sets),
        pupils: theirs(FORMAT_2.pupils),
        tags: theirs(FORMAT_2.tags),
        handIns: handInsIn(FORMAT_2.handIns),
      }
      const converted = fromFormat2(old)
      const decisions = [...theirs(DECISIONS), ...converted.decisions]
      const receipts = [...theirs(RECEIPTS), ...converted.receipts]

      const before = store.school
      const handIns = store.merge({ decisions, receipts }, [...handInsIn(HAND_INS), ...old.handIns])
      const after = store.school
      const [sets, pupils] = [
        changes(setsIn(before), setsIn(after)),
        changes(pupilsIn(before), pupilsIn(after)),
      ]
      const codes = new Set(byKind(decisions)['set-added'].map(({ set }) => set))
      return {
        setsAdded: sets.added,
        setsChanged: sets.changed,
        setsRemoved: sets.removed,
        handIns,
        pupilsAdded: pupils.added,
        pupilsChanged: pupils.changed + pupils.removed,
        keptOut: [...codes].filter(after.removals.hasSet).length,
      }
    },
  }
}

/** These two give, by its ID, a text for each that changes with the teacher's edits. */
function setsIn({ sets, classes }: School): Map<string, string> {
  return new Map(
    Array.from(sets, ([code, { name, classId, hidesNames, chosenAttempts }]) => [
      code,
      JSON.stringify([name, classes.get(classId)?.name, hidesNames, chosenAttempts]),
    ]),
  )
}

function pupilsIn(school: School): Map<string, string> {
  const pupils = [...school.classes.values()].flatMap((each) => school.roster(each).pupils)
  return new Map(pupils.map(({ id, name, names }) => [id, JSON.stringify([name, names.toSorted()])]))
}

function changes(
  before: Map<string, string>,
  after: Map<string, string>,
): Record<'added' | 'changed' | 'removed', number> {
  const kept = [...before.keys()].filter((key) => after.has(key))
  const changed = kept.filter((key) => before.get(key) !== after.get(key)).length
  return { added: after.size - kept.length, changed, removed: before.size - kept.length }
}
