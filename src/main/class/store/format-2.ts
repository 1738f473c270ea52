/**
 * Turns the lists of format 2 into decisions and receipts that give the same tables. IDs and times come from the data,
 * so converting again adds nothing, and an old edit never replaces a later decision.
 */
import * as v from 'valibot'
import { makeSetCode } from '../../engine/codes'
import { nameKey } from '../../engine/name'
import type { CollectionSpec } from '../../storage/collection'
import { count, id, name, positive, time } from '../../storage/fields'
import { groupBy } from '../group-by'
import { idFrom, tagOf } from '../hand-in/dealing'
import { MINUTE_MS, type HandIn } from '../hand-in/format'
import { completed, gift } from '../roster/edits'
import { fitsName } from '../roster/names'
import { School } from '../roster/school'
import { latest, receiptFor, senderOf, workKey } from './decisions'
import type { ClassData, Decision, Draft, Receipt } from './decisions'
import { HAND_INS } from './hand-ins'

/** Holds the sets that were made before there were classes. */
const FIRST_CLASS = '00000000-0000-4000-8000-000000000000'
/** A set that was given its class within this time was made there. */
const MAKING_MS = 1000

const times = v.optional(v.record(v.string(), count), () => ({}))
const player = v.optional(v.nullable(id), null)
const label = v.nullable(v.string())

const classSchema = v.object({ id, player, name: label, editedAt: times })
const pupilSchema = v.object({ id, classId: id, name, number: positive, editedAt: times })
const setSchema = v.object({
  code: v.string(),
  name: label,
  madeAt: time,
  hidesNames: v.boolean(),
  removedRuns: v.array(count),
  player,
  classId: v.optional(id, FIRST_CLASS),
  isRemoved: v.optional(v.boolean(), false),
  chosenAttempts: times,
  editedAt: times,
  /** The joins from before there were classes: for the key of a tag, the key of another. */
  joined: v.record(v.string(), v.string()),
})
/** A sender, or with no `playerTag` a line of the list. One that was taken off the list has no name. */
const tagSchema = v.object({
  classId: id,
  key: v.string(),
  playerTag: v.nullable(count),
  name: v.nullable(name),
  pupil: v.nullable(id),
  isApart: v.optional(v.boolean(), false),
  at: count,
})

type OldSet = v.InferOutput<typeof setSchema>
type OldPupil = v.InferOutput<typeof pupilSchema>
type OldTag = v.InferOutput<typeof tagSchema>

function list<Item extends object>(
  name: string,
  schema: v.GenericSchema<unknown, Item>,
  keyOf: (item: Item) => string,
): CollectionSpec<Item> {
  return { name, schema, keyOf, combine: (ours) => ours }
}

export const FORMAT_2 = {
  classes: list('classes', classSchema, (each) => each.id),
  sets: list('classSets', setSchema, ({ code }) => code),
  pupils: list('pupils', pupilSchema, (each) => each.id),
  tags: list('pupilTags', tagSchema, ({ classId, key }) => `${classId} ${key}`),
  handIns: { ...HAND_INS, name: 'handIns' },
}

interface OldLists {
  classes: v.InferOutput<typeof classSchema>[]
  sets: OldSet[]
  pupils: OldPupil[]
  tags: OldTag[]
  handIns: HandIn[]
}

export function fromFormat2(old: OldLists): ClassData {
  const handIns = new Map(groupBy(old.handIns, ({ set }) => makeSetCode(set)))
  // Before there were classes, hand-ins needed no set. Since then, they lack one only if its teacher was deleted.
  const unlisted = [...(old.pupils.length === 0 ? handIns : [])]
    .filter(([code]) => !old.sets.some((set) => set.code === code))
    .map(([code, own]) => {
      const madeAt = Math.min(...own.map(({ started }) => started * MINUTE_MS))
      return v.parse(setSchema, { code, name: null, madeAt, hidesNames: false, joined: {}, removedRuns: [] })
    })
  const sets = [...old.sets, ...unlisted]
  const work = new Map(
    sets.map((set) => [set, (handIns.get(set.code) ?? []).map((each) => receiptFor(each, set.madeAt))]),
  )

  const owners = new Map([[FIRST_CLASS, null], ...old.classes.map((each) => [each.id, each.player] as const)])
  const tags = old.tags.filter(({ classId }) => owners.has(classId))
  const tagsByKey = latest(tags, FORMAT_2.tags.keyOf)
  const tagOn = (receipt: Receipt, { classId }: OldSet): OldTag | undefined =>
    tagsByKey.get(`${classId} ${keyOf(receipt)}`)
  const tagged = [...work].flatMap(([set, own]) =>
    own.map((receipt) => ({ receipt, set, tag: tagOn(receipt, set) })),
  )
  const numbers = new Map(old.pupils.map((pupil) => [pupil.id, pupil.number]))

  const decisions = [
    ...old.classes.map(({ id, player, name, editedAt }) =>
      stamp({ kind: 'class-named', class: id, name, player, at: editedAt.name ?? 0 }),
    ),
    ...[...work].flatMap(([set, own]) => decisionsOfSet(set, own)),
    ...decisionsOfPupils(old.pupils, tags, tagged, owners),
    ...[...work].flatMap(([set, own]) =>
      earlyJoins(set, own, (receipt) => tagOn(receipt, set) !== undefined),
    ),
  ]
  const receipts = tagged.map(({ receipt, tag }) => ({
    ...receipt,
    number: numbers.get(tag?.pupil ?? '') ?? 0,
  }))
  return settled(new School({ decisions, receipts: [...latest(receipts, workKey).values()] }))
}

/** `once` stands for the time in the ID, for what format 2 dated afresh at any edit of the pupil. */
function stamp({ player = null, at = 0, ...draft }: Draft, once?: string): Decision {
  const seed = JSON.stringify([draft, once ?? at, player === null])
  return { ...draft, id: idFrom(seed), at, player }
}

function keyOf({ playerTag, name }: Receipt): string {
  return String(tagOf(`${playerTag} ${nameKey(name)}`))
}

function decisionsOfSet(old: OldSet, work: Receipt[]): Decision[] {
  const { code: set, player, editedAt } = old
  if (old.isRemoved) return [stamp({ kind: 'set-removed', set, at: editedAt.isRemoved ?? 0 })]
  const edited = Object.keys(editedAt).flatMap((part) => /^run (\d+)$/.exec(part)?.slice(1).map(Number) ?? [])
  const drafts: Draft[] = [
    { kind: 'set-added', set, madeAt: old.madeAt, at: editedAt.isRemoved },
    // A class that was inferred was decided again as hand-ins came, so the more there are, the later.
    { kind: 'set-moved', set, class: old.classId, at: editedAt.classId ?? work.length },
    { kind: 'set-named', set, name: old.name, at: editedAt.name ?? Number(old.name !== null) },
    {
      kind: 'names-hidden',
      set,
      areHidden: old.hidesNames,
      at: editedAt.hidesNames ?? Number(old.hidesNames),
    },
    ...Object.entries(old.chosenAttempts).map(([attempt, at]): Draft => ({
      kind: 'attempt-chosen',
      set,
      attempt,
      at,
    })),
    ...[...new Set([...old.removedRuns, ...edited])].map((run): Draft => {
      const at = editedAt[`run ${run}`]
      // Before there were classes, a run that was collected again stayed among the removed.
      const isBack = at === undefined && work.some((each) => each.run === run)
      const isRemoved = old.removedRuns.includes(run) && !isBack
      return { kind: 'work-removed', set, run, isRemoved, at: at ?? Number(isBack) }
    }),
  ]
  return drafts.map((draft) => stamp({ ...draft, player }))
}

function decisionsOfPupils(
  pupils: OldPupil[],
  tags: OldTag[],
  tagged: { receipt: Receipt; set: OldSet; tag: OldTag | undefined }[],
  owners: Map<string, string | null>,
): Decision[] {
  const lineOf = ({ classId, key }: OldTag): string => idFrom(`line ${classId} ${key}`)
  const aliasOf = (tag: OldTag): string =>
    tag.playerTag === null ? lineOf(tag) : senderOf({ playerTag: tag.playerTag, name: tag.name ?? '' })
  const [tagsOf, workOf] = [
    new Map(groupBy(tags, (tag) => tag.pupil)),
    new Map(groupBy(tagged, ({ tag }) => tag)),
  ]
  const [sameAlias, inClass] = [new Map(groupBy(tags, aliasOf)), new Map(groupBy(tags, (tag) => tag.classId))]
  const names = new Map(pupils.map((pupil) => [pupil.id, pupil.name]))
  const namesOn = (tag: OldTag): string[] =>
    [tag.name, names.get(tag.pupil ?? '')].flatMap((each) => each ?? [])
  const isConfusable = (one: OldTag, other: OldTag): boolean =>
    one.pupil !== other.pupil &&
    ((one.playerTag !== null && one.playerTag === other.playerTag) ||
      namesOn(one).some((own) => namesOn(other).some((its) => fitsName(own, its) || fitsName(its, own))))

  const removals = (tagsOf.get(null) ?? []).map((tag) =>
    stamp({
      kind: 'pupil-removed',
      class: tag.classId,
      lines: [lineOf(tag)],
      senders: [],
      number: 0,
      at: tag.at,
    }),
  )
  const others = pupils.flatMap(({ id: pupil, classId, name, number, editedAt }) => {
    const own = tagsOf.get(pupil) ?? []
    const player = classId === FIRST_CLASS ? null : owners.get(classId)
    const isApart = own.some(
      (tag) => tag.isApart || inClass.get(classId)?.some((other) => isConfusable(tag, other)),
    )
    const typed = own.flatMap((tag) => workOf.get(tag) ?? []).map(({ receipt }) => receipt.name)
    const isRenamed =
      'name' in editedAt || [...typed, ...own.map((tag) => tag.name)].some((each) => each !== name)
    const decisions: Decision[] = []
    if (isRenamed) decisions.push(stamp({ kind: 'pupil-renamed', pupil, name, player, at: editedAt.name }))
    if (isApart)
      decisions.push(stamp({ kind: 'pupil-separated', class: classId, pupil, number, player, at: 1 }))
    for (const tag of own) {
      const [at, once] = [tag.at || 1, `apart ${tag.isApart}`]
      // A sender in two classes is two pupils, so only their work can say which.
      const isShared = sameAlias.get(aliasOf(tag))?.length !== 1
      if (!isShared)
        decisions.push(stamp({ kind: 'pupil-joined', pupil: aliasOf(tag), into: pupil, player, at }, once))
      for (const { receipt, set } of workOf.get(tag) ?? []) {
        // A moved set's work went to the pupils of its new class, and kept its time.
        const isMoved = (set.editedAt.classId ?? Infinity) - set.madeAt > MAKING_MS
        if (isShared || isApart || isMoved || tag.at > 0)
          decisions.push(stamp({ ...gift(receipt, pupil), player, at: at + Number(isMoved) }, once))
      }
      if (tag.playerTag !== null || tag.name === null) continue
      const line = { class: classId, pupil: lineOf(tag), name: tag.name, number, isLate: false }
      const details = { surname: null, studentId: null, email: null, player: owners.get(classId) }
      // A rename dated the line afresh too, and must not bring back a pupil who was removed since.
      const listedAt = tag.at - (editedAt.name ?? 0) > 1 ? tag.at : 1
      decisions.push(stamp({ kind: 'pupil-listed', ...line, ...details, at: listedAt }))
    }
    return decisions
  })
  return [...removals, ...others]
}

function earlyJoins({ joined }: OldSet, work: Receipt[], hasTag: (receipt: Receipt) => boolean): Decision[] {
  const byKey = latest(work, keyOf)
  return Object.entries(joined).flatMap(([key, intoKey]) => {
    const [from, into] = [byKey.get(key), byKey.get(intoKey)]
    if (!from || !into || hasTag(from)) return []
    return stamp({ kind: 'pupil-joined', pupil: senderOf(from), into: senderOf(into) })
  })
}

/** In format 2, work whose pupil was in doubt had a row of its own, and everyone was expected in every set. */
function settled(converted: School): ClassData {
  const early = (draft: Draft): Decision => stamp({ ...draft, at: 0 })
  const decisions = [...converted.classes.values()].flatMap((each) => {
    const drafts = converted
      .roster(each)
      .doubts.flatMap(({ work }): Draft[] => [
        { kind: 'pupil-separated', class: each.id, pupil: senderOf(work), number: 0 },
        gift(work, senderOf(work)),
      ])
    return drafts.length > 0 ? completed(converted, each, drafts, early) : []
  })
  const school = converted.with({ decisions })
  const expectations = [...school.classes.values()].flatMap((each) => {
    const { pupils, absenceOf } = school.roster(each)
    return each.sets.flatMap((set) =>
      pupils
        .filter((pupil) => absenceOf(pupil, set) === 'joined-later')
        .map(({ id }) =>
          early({ kind: 'pupil-excused', set: set.code, pupil: id, isExcused: false, player: set.player }),
        ),
    )
  })
  return {
    decisions: [...latest([...school.data.decisions, ...expectations], ({ id }) => id).values()],
    receipts: school.data.receipts.map((each) => school.numbered(each)),
  }
}
