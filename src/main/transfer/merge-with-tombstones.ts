import { isWorthKeeping } from '../engine/game'
import { deletePlayer, resetStatistics, thingsOf } from '../players'
import { ownerOf } from '../storage/collection'
import { lastActiveAt, TOMBSTONES, unknownAmong, type Tombstone } from '../storage/tombstones'
import { itemsIn, onlyOf, thingsIn, type Backup } from './backup'
import { merge } from './merge'
import type { TransferParts } from './parts'

/**
 * Merges another folder so that a reset or a deletion on either side holds. A tombstone applies only to a side that
 * does not have it yet, so whatever was played or restored afterwards stays, whatever the clocks say.
 * False if a file stood in the way of a tombstone.
 */
export async function mergeWithTombstones(found: Backup, parts: TransferParts): Promise<boolean> {
  const ours = parts.profile.collection(TOMBSTONES)
  const theirs = itemsIn(found, TOMBSTONES)
  for (const tombstone of unknownAmong(theirs, ours.all)) {
    const obstacles = parts.players.has(tombstone.id) ? await applyHere(tombstone, parts) : []
    if (obstacles.length === 0) ours.absorb([tombstone])
  }

  const unknownThere = new Map(unknownAmong(ours.all, theirs).map((each) => [each.id, each]))
  const records = found.records.filter(
    ({ player, endedAt }) => endedAt > (unknownThere.get(player)?.at ?? -1),
  )
  const things = thingsIn({ ...found, unfinished: found.unfinished.filter(isWorthKeeping) })
  const players = found.players.filter(({ id }) => {
    const tombstone = unknownThere.get(id)
    const own = things.filter((thing) => ownerOf(thing) === id)
    return !tombstone || parts.players.knownAs(id) || !staysDeleted(tombstone, own)
  })
  await merge(onlyOf(players, { ...found, records }), [], parts)
  return unknownAmong(theirs, ours.all).length === 0
}

async function applyHere(tombstone: Tombstone, parts: TransferParts): Promise<string[]> {
  const { id, at } = tombstone
  return staysDeleted(tombstone, await thingsOf(parts, id))
    ? deletePlayer(parts, id)
    : resetStatistics(parts, id, at)
}

/** A player who went on playing on another computer stays, with the games played since. */
function staysDeleted({ at, isDeleted }: Tombstone, things: readonly object[]): boolean {
  return isDeleted && lastActiveAt(things) <= at
}
