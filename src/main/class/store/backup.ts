/** A teacher's lists, on their way into a backup, and out of a backup, another computer's folder or an older format. */
import * as v from 'valibot'
import type { CollectionSpec } from '../../storage/collection'
import type { ClassLists } from '../../transfer'
import { packHandIn, type HandIn } from '../hand-in/format'
import type { School } from '../roster/school'
import { byKind, DECISIONS } from './decisions'
import { FORMAT_2, fromFormat2 } from './format-2'
import { HAND_INS } from './hand-ins'
import type { ClassStore } from './store'

export function classLists(store: ClassStore): ClassLists {
  const allHandIns = (): HandIn[] => [...store.school.sets.keys()].flatMap((code) => store.handInsOf(code))
  return {
    specs: [DECISIONS, HAND_INS, ...Object.values(FORMAT_2)],
    read: () => ({ [HAND_INS.name]: allHandIns().map((handIn) => ({ packed: packHandIn(handIn) })) }),
    count: () => ({ sets: store.school.sets.size, handIns: allHandIns().length }),

    restore(itemsIn) {
      const theirs = <Item extends object>(spec: CollectionSpec<Item>): Item[] =>
        v.parse(v.array(spec.schema), itemsIn(spec))
      const [handIns = [], older = []] = [HAND_INS, FORMAT_2.handIns].map((spec) =>
        theirs(spec).flatMap(({ packed }) => store.handIns.read(packed) ?? []),
      )
      const decisions = [...theirs(DECISIONS), ...fromFormat2(theirs, older)]

      const before = store.school
      const { added } = store.merge(decisions, [...handIns, ...older])
      const sets = changes(setsIn(before), setsIn(store.school))
      const pupils = changes(pupilsIn(before), pupilsIn(store.school))
      const codes = new Set(byKind(decisions)['set-added'].map(({ set }) => set))
      return {
        setsAdded: sets.added,
        setsChanged: sets.changed,
        setsRemoved: sets.removed,
        handIns: added,
        pupilsAdded: pupils.added,
        pupilsChanged: pupils.changed + pupils.removed,
        keptOut: [...codes].filter(store.school.erasure.isSetRemoved).length,
      }
    },
  }
}

/** For each ID, a text that changes with the teacher's edits. */
type Summaries = Map<string, string>

function setsIn({ sets }: School): Summaries {
  const own = [...sets.values()]
  return new Map(
    own.map((set) => [
      set.code,
      [set.view.name, set.home.name, set.hidesNames, set.chosenAttempts].join('\n'),
    ]),
  )
}

function pupilsIn({ classes }: School): Summaries {
  const pupils = classes.flatMap(({ roster }) => roster.pupils)
  return new Map(pupils.map(({ id, name, names }) => [id, [name, ...names.toSorted()].join('\n')]))
}

function changes(before: Summaries, after: Summaries): Record<'added' | 'changed' | 'removed', number> {
  const kept = [...before.keys()].filter((key) => after.has(key))
  const changed = kept.filter((key) => before.get(key) !== after.get(key)).length
  return { added: after.size - kept.length, changed, removed: before.size - kept.length }
}
