import { isWorthKeeping } from '../engine/game'
import { deletePlayer, resetStatistics } from '../players'
import { ownerOf } from '../storage/collection'
import { TOMBSTONES, unknownAmong, type Tombstone } from '../storage/tombstones'
import { itemsIn, thingsIn, type Backup } from './backup'
import { merge } from './merge'
import type { TransferParts } from './parts'

/**
 * Merges another folder so that a reset or a deletion on either side holds. A tombstone applies only to a side that
 * does not have it yet, so whatever was played or restored afterwards stays, whatever the clocks say.
 */
export async function mergeWithTombstones(found: Backup, parts: TransferParts): Promise<void> {
  const ours = parts.profile.collection(TOMBSTONES)
  const theirs = itemsIn(found, TOMBSTONES)
  for (const tombstone of unknownAmong(theirs, ours.all)) {
    const obstacles = parts.players.has(tombstone.id) ? await applyHere(tombstone, parts) : []
    if (obstacles.length === 0) ours.absorb([tombstone])
  }

  const unknownThere = unknownAmong(ours.all, theirs)
  const erasedUpTo = new Map(unknownThere.map(({ id, at }) => [id, at]))
  const records = found.records.filter(({ player, endedAt }) => endedAt > (erasedUpTo.get(player) ?? -1))
  const things = thingsIn({ ...found, unfinished: found.unfinished.filter(isWorthKeeping) })
  const deleted = unknownThere.filter((each) => !parts.players.has(each.id) && staysDeleted(each, things))
  await merge({ ...found, records }, [], parts)
  // Only a deletion knows all that is a player's, such as the hand-ins of their classes.
  for (const { id } of deleted) await deletePlayer(parts, id)
}

async function applyHere(tombstone: Tombstone, parts: TransferParts): Promise<string[]> {
  const { id, at } = tombstone
  const { games } = parts.profile
  const things = [
    ...games.summary(id).recent,
    ...games.unfinished(id).filter(isWorthKeeping),
    ...(await parts.collections()).flatMap(({ all }) => all),
  ]
  return staysDeleted(tombstone, things) ? deletePlayer(parts, id) : resetStatistics(parts, id, at)
}

/** A player who went on playing on another computer stays, with the games played since. */
function staysDeleted({ id, at, isDeleted }: Tombstone, things: readonly object[]): boolean {
  const isLater = (thing: { endedAt?: number; startedAt?: number; at?: number }): boolean =>
    (thing.endedAt ?? thing.startedAt ?? thing.at ?? 0) > at
  return isDeleted && !things.some((thing) => ownerOf(thing) === id && isLater(thing))
}
