/**
 * What is stored about classes: the teacher's decisions, and a receipt for each hand-in. Neither is ever edited, so a
 * merge is a union. Among decisions about one thing, the last write wins.
 */
import * as v from 'valibot'
import { makeSetCode } from '../../engine/codes'
import { nameKey } from '../../engine/name'
import type { CollectionSpec } from '../../storage/collection'
import { count, id, name, time } from '../../storage/fields'
import { isFields } from '../../storage/format'
import { idFrom } from '../hand-in/dealing'
import type { HandIn } from '../hand-in/format'

const set = v.string()
const label = v.nullable(v.string())
/** Stands for a name while names are hidden. 0 is none. */
const number = count

/** A `pupil` is any ID that a pupil is known by: that of a line of the class list, of a sender, or one of their own. */
const FIELDS = {
  'class-named': { class: id, name: label },
  'class-sorted': { class: id, bySurname: v.boolean() },
  'set-added': { set, madeAt: time },
  'set-named': { set, name: label },
  'set-moved': { set, class: id },
  'set-removed': { set },
  'names-hidden': { set, areHidden: v.boolean() },
  'attempt-chosen': { set, attempt: v.string() },
  'work-given': { set, run: count, pupil: id },
  'work-removed': { set, run: count, isRemoved: v.boolean() },
  /** `isLate` is for one who joined the class only then. */
  'pupil-listed': {
    class: id,
    pupil: id,
    name,
    number,
    isLate: v.boolean(),
    surname: label,
    studentId: label,
    email: label,
  },
  'pupil-renamed': { pupil: id, name },
  'pupil-joined': { pupil: id, into: id },
  /** A pupil of their own, whoever else has that name. */
  'pupil-separated': { class: id, pupil: id, number },
  'pupil-excused': { set, pupil: id, isExcused: v.boolean() },
  /** Erases these lines of the list, and the work that these senders had begun by then. */
  'pupil-removed': { lines: v.array(id), senders: v.array(id), class: id, number },
  withdrawn: { decisions: v.array(id) },
}

type Kind = keyof typeof FIELDS
type Values<Entries> = {
  [Name in keyof Entries]: Entries[Name] extends v.GenericSchema ? v.InferOutput<Entries[Name]> : never
}
type Drafts = { [K in Kind]: { kind: K } & Values<(typeof FIELDS)[K]> }

/** `player` is the teacher. It is null for what every player sees, and for what must outlive her. */
export type Decision<K extends Kind = Kind> = Drafts[K] & { id: string; at: number; player: string | null }
/** A decision before it is stored. */
export type Draft = Drafts[Kind] & Partial<Pick<Decision, 'at' | 'player'>>
/** The decisions of each kind, the earliest first. */
export type Decisions = { [K in Kind]: Decision<K>[] }

/** The time of a decision that only confirms what the teacher saw, so that it gives way to any that she makes. */
export const CONFIRMED = 10_000

export const DECISION_SCHEMAS = new Map<unknown, v.GenericSchema>(
  Object.entries(FIELDS).map(([kind, fields]) => [
    kind,
    v.object({ id, at: count, player: v.nullable(id), kind: v.string(), ...fields }),
  ]),
)

export const DECISIONS: CollectionSpec<Decision> = {
  name: 'classDecisions',
  schema: v.lazy(
    (json) => DECISION_SCHEMAS.get(isFields(json) && json.kind) ?? v.never(),
  ) as v.GenericSchema<Decision>,
  keyOf: (decision) => decision.id,
  combine: (ours, theirs) => (theirs.at < ours.at ? theirs : ours),
}

const receiptSchema = v.object({
  set,
  run: count,
  playerTag: count,
  name: v.string(),
  attempt: count,
  started: count,
  at: count,
  number,
})

/** Says that a run's work arrived, when, and from whom, so that a class is known without reading its hand-ins. */
export type Receipt = v.InferOutput<typeof receiptSchema>

export const RECEIPTS: CollectionSpec<Receipt> = {
  name: 'classReceipts',
  schema: receiptSchema,
  keyOf: workKey,
  combine: (ours, theirs) =>
    (theirs.at - ours.at || theirs.number - ours.number || (theirs.name < ours.name ? -1 : 1)) < 0
      ? theirs
      : ours,
}

export interface ClassData {
  decisions: readonly Decision[]
  receipts: readonly Receipt[]
}

export function receiptFor({ set, runTag, playerTag, name, attempt, started }: HandIn, at: number): Receipt {
  return { set: makeSetCode(set), run: runTag, playerTag, name, attempt, started, at, number: 0 }
}

export function workKey({ set, run }: Pick<Receipt, 'set' | 'run'>): string {
  return `${set} ${run}`
}

/** By tag, and then by name. */
const senderIds = new Map<number, Map<string, string>>()

/** A sender is a player under one name. Pupils on copies of one data folder are one player, with two names. */
export function senderOf({ playerTag, name }: Pick<Receipt, 'playerTag' | 'name'>): string {
  const byName = senderIds.get(playerTag) ?? new Map<string, string>()
  const known = byName.get(name)
  if (known) return known
  const sender = idFrom(`sender ${playerTag} ${nameKey(name)}`)
  senderIds.set(playerTag, byName.set(name, sender))
  return sender
}

export function byKind(decisions: readonly Decision[]): Decisions {
  const lists = Object.fromEntries(Object.keys(FIELDS).map((kind): [string, Decision[]] => [kind, []]))
  for (const decision of decisions.toSorted(byTime)) lists[decision.kind]?.push(decision)
  return lists as Decisions
}

/** The same order on every computer. */
export function byTime(one: Decision, other: Decision): number {
  return one.at - other.at || (one.id < other.id ? -1 : 1)
}

/** The last item for each key. */
export function latest<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item> {
  return new Map(items.map((item) => [keyOf(item), item]))
}

/** Gives the one ID that stands for all that the teacher joined. */
export function followJoins(decisions: Decisions): (pupil: string) => string {
  const joins = latest(
    [...decisions['pupil-joined'], ...decisions['pupil-separated']].sort(byTime),
    ({ pupil }) => pupil,
  )
  return (pupil) => {
    const path = [pupil]
    for (let join = joins.get(pupil); join?.kind === 'pupil-joined'; join = joins.get(join.into)) {
      // Two computers may have joined a pair in opposite directions.
      if (path.includes(join.into)) return path.slice(path.indexOf(join.into)).sort()[0] ?? pupil
      path.push(join.into)
    }
    return path.at(-1) ?? pupil
  }
}
