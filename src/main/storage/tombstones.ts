/** Records of what was erased, so that a stale copy on another computer does not bring it back. No backup holds them. */
import * as v from 'valibot'
import type { CollectionSpec } from './collection'
import { id, time } from './fields'

/**
 * Under a player's ID: their games up to a time were erased, and with `isDeleted` the player too.
 * Under a game's ID: that game has ended, though its record is erased.
 */
const schema = v.object({ id, at: time, isDeleted: v.boolean() })
export type Tombstone = v.InferOutput<typeof schema>

export const TOMBSTONES: CollectionSpec<Tombstone> = {
  name: 'tombstones',
  schema,
  keyOf: (tombstone) => tombstone.id,
  combine: (ours, theirs) => (theirs.at > ours.at ? theirs : ours),
}

/** Those among some tombstones that are later than the known ones, by ID. */
export function unknownAmong(
  tombstones: readonly Tombstone[],
  known: readonly Tombstone[],
): Map<string, Tombstone> {
  const times = new Map(known.map(({ id, at }) => [id, at]))
  return new Map(tombstones.filter(({ id, at }) => at > (times.get(id) ?? -1)).map((each) => [each.id, each]))
}

/** The latest time that any of some games or items has, or 0. */
export function lastActiveAt(
  things: readonly { endedAt?: number; startedAt?: number; at?: number }[],
): number {
  return things.reduce(
    (last, { endedAt, startedAt, at }) => Math.max(last, endedAt ?? startedAt ?? at ?? 0),
    0,
  )
}
