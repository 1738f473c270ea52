/**
 * All that is stored about classes, but for the hand-ins themselves. A decision is never edited, so a merge is a union.
 * Among decisions about one thing, the last write wins.
 */
import * as v from 'valibot'
import { makeSetCode } from '../../engine/codes'
import { nameKey } from '../../engine/name'
import type { CollectionSpec } from '../../storage/collection'
import { count, id, name, positive, time } from '../../storage/fields'
import { isFields } from '../../storage/format'
import { idFrom } from '../hand-in/dealing'
import type { HandIn } from '../hand-in/format'

const set = v.string()
const label = v.nullable(v.string())
const details = { surname: label, studentId: label, email: label }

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
  /** Repeats who sent a run's hand-ins, so that a class is known without reading them. */
  'work-added': {
    set,
    run: count,
    pupil: id,
    name: v.string(),
    playerTag: count,
    attempt: count,
    started: count,
  },
  'work-given': { set, run: count, pupil: id },
  'work-removed': { set, run: count, isRemoved: v.boolean() },
  /** `isLate` is for one who joined the class only then. */
  'pupil-listed': { class: id, pupil: id, name, isLate: v.boolean(), ...details },
  'pupil-numbered': { class: id, pupil: id, number: positive },
  'pupil-renamed': { pupil: id, name },
  'pupil-joined': { pupil: id, into: id },
  /** A pupil of their own, whoever else has that name. */
  'pupil-separated': { class: id, pupil: id },
  'pupil-excused': { set, pupil: id, isExcused: v.boolean() },
  /** Erases a line of the list, or the work that a sender had begun by then. */
  'pupil-removed': { pupil: id },
  withdrawn: { decisions: v.array(id) },
}

type Kind = keyof typeof FIELDS
type Fields<Entries extends v.ObjectEntries> = { [Key in keyof Entries]: v.InferOutput<Entries[Key]> }
type Drafts = { [K in Kind]: { kind: K } & Fields<(typeof FIELDS)[K]> }

/** `player` is the teacher. It is null for what every player sees, and for what must outlive her. */
export type Decision<K extends Kind = Kind> = Drafts[K] & { id: string; at: number; player: string | null }
/** A decision before it is stored. */
export type Draft<K extends Kind = Kind> = Drafts[K] & Partial<Pick<Decision, 'at' | 'player'>>
/** The decisions of each kind, the earliest first. */
export type Decisions = { [K in Kind]: Decision<K>[] }
export type Work = Decision<'work-added'>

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

export function workIn({ set, runTag: run, playerTag, name, attempt, started }: HandIn): Draft<'work-added'> {
  const pupil = senderOf(playerTag, name)
  return { kind: 'work-added', set: makeSetCode(set), run, pupil, name, playerTag, attempt, started }
}

/** A sender is a player under one name. Pupils on copies of one data folder are one player, with two names. */
export function senderOf(playerTag: number, name: string): string {
  return idFrom(`sender ${playerTag} ${nameKey(name)}`)
}

export function workKey({ set, run }: Pick<Work, 'set' | 'run'>): string {
  return `${set} ${run}`
}

export function isSeenBy(item: { player: string | null }, player: string | null): boolean {
  return (item.player ?? player) === player
}

/** The same order on every computer. */
export function byTime(one: Decision, other: Decision): number {
  return one.at - other.at || (one.id < other.id ? -1 : 1)
}

export function byKind(inOrder: readonly Decision[]): Decisions {
  const lists = Object.fromEntries(Object.keys(FIELDS).map((kind): [string, Decision[]] => [kind, []]))
  for (const decision of inOrder) lists[decision.kind]?.push(decision)
  return lists as Decisions
}

/** Gives the one ID that stands for all that the teacher joined. */
export function followJoins(decisions: Decisions): (pupil: string) => string {
  const inOrder = [...decisions['pupil-joined'], ...decisions['pupil-separated']].sort(byTime)
  const joins = new Map(inOrder.map((each) => [each.pupil, each]))
  return (pupil) => {
    if (!joins.has(pupil)) return pupil
    const path = [pupil]
    for (let join = joins.get(pupil); join?.kind === 'pupil-joined'; join = joins.get(join.into)) {
      // Two computers may have joined a pair in opposite directions.
      if (path.includes(join.into)) return path.slice(path.indexOf(join.into)).sort()[0] ?? pupil
      path.push(join.into)
    }
    return path.at(-1) ?? pupil
  }
}
