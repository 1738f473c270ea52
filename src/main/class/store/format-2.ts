/**
 * Turns the lists of format 2 into decisions that give the same tables. IDs and times come from the data, so converting
 * again adds nothing, and an old edit never replaces a later decision.
 */
import * as v from 'valibot'
import { nameKey } from '../../engine/name'
import type { CollectionSpec } from '../../storage/collection'
import { count, id, name, positive, time } from '../../storage/fields'
import { groupBy, latest } from '../group-by'
import { idFrom, tagOf } from '../hand-in/dealing'
import { bySet, MINUTE_MS, type HandIn } from '../hand-in/format'
import { gift, link, separation } from '../roster/edits'
import { isRelated } from '../roster/names'
import { School } from '../roster/school'
import { senderOf, workIn, type Decision, type Draft } from './decisions'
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

type OldClass = v.InferOutput<typeof classSchema>
type OldSet = v.InferOutput<typeof setSchema>
type OldPupil = v.InferOutput<typeof pupilSchema>
type OldTag = v.InferOutput<typeof tagSchema>

export const FORMAT_2 = {
  classes: { name: 'classes', schema: classSchema, keyOf: (each: OldClass) => each.id },
  sets: { name: 'classSets', schema: setSchema, keyOf: ({ code }: OldSet) => code },
  pupils: { name: 'pupils', schema: pupilSchema, keyOf: (each: OldPupil) => each.id },
  tags: { name: 'pupilTags', schema: tagSchema, keyOf: ({ classId, key }: OldTag) => `${classId} ${key}` },
  handIns: { ...HAND_INS, name: 'handIns' },
}

export function fromFormat2(
  read: <Item extends object>(spec: CollectionSpec<Item>) => Item[],
  handIns: HandIn[],
): Decision[] {
  const [classes, sets, pupils] = [read(FORMAT_2.classes), read(FORMAT_2.sets), read(FORMAT_2.pupils)]
  const owners = new Map([[FIRST_CLASS, null], ...classes.map((each) => [each.id, each.player] as const)])
  const tags = read(FORMAT_2.tags).filter(({ classId }) => owners.has(classId))
  const work = bySet(handIns)
  // Before there were classes, hand-ins needed no set. Since then, they lack one only if its teacher was deleted.
  for (const [code, own] of pupils.length === 0 ? work : []) {
    const madeAt = Math.min(...own.map(({ started }) => started * MINUTE_MS))
    const bare = { code, name: null, madeAt, hidesNames: false, joined: {}, removedRuns: [] }
    if (!sets.some((set) => set.code === code)) sets.push(v.parse(setSchema, bare))
  }

  // A sender in two classes is two pupils, so only their work can say which.
  const shared = new Set([...groupBy(tags, aliasOf).values()].filter(({ length }) => length > 1).flat())
  const tagsByKey = latest(tags, FORMAT_2.tags.keyOf)
  const decisions = [
    ...classes.map(({ id, player, name, editedAt }) =>
      stamp({ kind: 'class-named', class: id, name, player, at: editedAt.name ?? 0 }),
    ),
    ...sets.flatMap((set) => decisionsOfSet(set, work.get(set.code) ?? [])),
    ...sets.flatMap((set) => decisionsOfWork(set, work.get(set.code) ?? [], tagsByKey, shared)),
    ...[...groupBy(tags, ({ classId }) => classId)].flatMap(([classId, own]) =>
      decisionsOfPupils(pupils, own, shared, owners.get(classId) ?? null),
    ),
  ]
  return [...decisions, ...expectations(new School(decisions))]
}

/** `once` stands for the time in the ID, for what format 2 dated afresh at any edit of the pupil. */
function stamp({ player = null, at = 0, ...draft }: Draft, once?: OldTag): Decision {
  const seed = JSON.stringify([draft, once?.isApart ?? at, player === null])
  return { ...draft, id: idFrom(seed), at, player }
}

function aliasOf({ classId, key, playerTag, name }: OldTag): string {
  return playerTag === null ? idFrom(`line ${classId} ${key}`) : senderOf(playerTag, name ?? '')
}

function decisionsOfSet(old: OldSet, work: HandIn[]): Decision[] {
  const { code: set, player, name, hidesNames: areHidden, editedAt } = old
  if (old.isRemoved) return [stamp({ kind: 'set-removed', set, at: editedAt.isRemoved ?? 0 })]
  const drafts: Draft[] = [
    { kind: 'set-added', set, madeAt: old.madeAt, at: editedAt.isRemoved },
    // A class that was inferred was decided again as hand-ins came, so the more there are, the later.
    { kind: 'set-moved', set, class: old.classId, at: editedAt.classId ?? work.length },
    { kind: 'set-named', set, name, at: editedAt.name ?? Number(name !== null) },
    { kind: 'names-hidden', set, areHidden, at: editedAt.hidesNames ?? Number(areHidden) },
  ]
  for (const [attempt, at] of Object.entries(old.chosenAttempts))
    drafts.push({ kind: 'attempt-chosen', set, attempt, at })
  const edited = Object.keys(editedAt).flatMap((part) => /^run (\d+)$/.exec(part)?.slice(1).map(Number) ?? [])
  for (const run of new Set([...old.removedRuns, ...edited])) {
    const at = editedAt[`run ${run}`]
    // Before there were classes, a run that was collected again stayed among the removed.
    const isBack = at === undefined && work.some(({ runTag }) => runTag === run)
    const isRemoved = old.removedRuns.includes(run) && !isBack
    drafts.push({ kind: 'work-removed', set, run, isRemoved, at: at ?? Number(isBack) })
  }
  return drafts.map((draft) => stamp({ ...draft, player }))
}

/** In format 2 all work had a row, so each piece is given to its pupil, and none is asked about. */
function decisionsOfWork(
  set: OldSet,
  handIns: HandIn[],
  tags: Map<string, OldTag>,
  shared: Set<OldTag>,
): Decision[] {
  const keyOf = (each: { playerTag: number; name: string }): number =>
    tagOf(`${each.playerTag} ${nameKey(each.name)}`)
  const all = handIns.map(workIn)
  // A moved set's work went to the pupils of its new class, and kept its time.
  const isMoved = (set.editedAt.classId ?? Infinity) - set.madeAt > MAKING_MS
  return all.flatMap((work) => {
    const tag = tags.get(`${set.classId} ${keyOf(work)}`)
    const joined = tag ? undefined : set.joined[keyOf(work)]
    const into = joined && all.find((other) => String(keyOf(other)) === joined)
    const pupil = tag && shared.has(tag) ? tag.pupil : null
    const at = tag ? (tag.at || 1) + Number(isMoved) : 0
    return [
      stamp({ ...work, at: set.madeAt }),
      stamp({ ...gift(work, pupil ?? work.pupil), player: set.player, at }, tag),
      ...(into ? [stamp(link(work.pupil, into.pupil))] : []),
    ]
  })
}

/** Of the class that has these tags. */
function decisionsOfPupils(
  pupils: OldPupil[],
  tags: OldTag[],
  shared: Set<OldTag>,
  owner: string | null,
): Decision[] {
  const byId = latest(pupils, (pupil): string | null => pupil.id)
  const namesOn = (tag: OldTag): string[] =>
    [tag.name, byId.get(tag.pupil)?.name].flatMap((each) => each ?? [])
  const isConfusable = (one: OldTag, other: OldTag): boolean =>
    one.pupil !== other.pupil &&
    ((one.playerTag !== null && one.playerTag === other.playerTag) ||
      namesOn(one).some((own) => namesOn(other).some((its) => isRelated(own, its))))

  return tags.flatMap((tag) => {
    const [alias, old] = [aliasOf(tag), byId.get(tag.pupil)]
    const isRemoved = tag.pupil === null && tag.playerTag === null
    if (!old) return isRemoved ? stamp({ kind: 'pupil-removed', pupil: alias, at: tag.at }) : []
    const { id: pupil, classId, name, number, editedAt } = old
    const player = classId === FIRST_CLASS ? null : owner
    const drafts: Draft[] = [{ kind: 'pupil-numbered', class: classId, pupil, number }]
    if ('name' in editedAt || tag.name !== name)
      drafts.push({ kind: 'pupil-renamed', pupil, name, at: editedAt.name })
    if (tag.isApart || tags.some((other) => isConfusable(tag, other)))
      drafts.push({ ...separation({ id: classId }, pupil), at: 1 })
    if (tag.playerTag === null && tag.name !== null) {
      const line = {
        pupil: alias,
        name: tag.name,
        isLate: false,
        surname: null,
        studentId: null,
        email: null,
      }
      // A rename dated the line afresh too, and must not bring back a pupil who was removed since.
      const at = tag.at - (editedAt.name ?? 0) > 1 ? tag.at : 1
      drafts.push({ kind: 'pupil-listed', class: classId, ...line, player: owner, at })
    }
    const joins = shared.has(tag) ? [] : [stamp({ ...link(alias, pupil), player, at: tag.at || 1 }, tag)]
    return [...drafts.map((draft) => stamp({ player, ...draft })), ...joins]
  })
}

/** In format 2, everyone was expected in every set. */
function expectations({ sets }: School): Decision[] {
  return [...sets.values()].flatMap((set) => {
    const { pupils, absenceOf } = set.home.roster
    const late = pupils.filter((pupil) => absenceOf(pupil, set) === 'joined-later')
    const common = { kind: 'pupil-excused', set: set.code, isExcused: false, player: set.player } as const
    return late.map(({ id: pupil }) => stamp({ ...common, pupil }))
  })
}
