import type { GameRecord } from '../engine/record'
import { deletePlayer, resetStatistics, thingsOf } from '../players'
import { ownerOf } from '../storage/collection'
import { idsOf, type Player } from '../storage/player'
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
  const unknownHere = unknownAmong(theirs, ours.all)
  for (const player of parts.players.all) {
    const obstacles = await eraseHere(player, unknownHere, parts)
    if (obstacles.length > 0) for (const id of idsOf(player)) unknownHere.delete(id)
  }

  const unknownThere = unknownAmong(ours.all, theirs)
  const erasures = new Map(found.players.map((player) => [player.id, erasureOf(player, unknownThere)]))
  const isErased = ({ player, endedAt }: GameRecord): boolean => endedAt <= (erasures.get(player)?.at ?? -1)
  const records = found.records.filter((record) => !isErased(record))
  const unfinished = found.unfinished.filter(({ id }) => !unknownThere.has(id))
  const things = thingsIn({ ...found, unfinished })
  const players = found.players.filter(({ id }) => {
    const erasure = erasures.get(id)
    const own = things.filter((thing) => ownerOf(thing) === id)
    return !erasure || parts.players.knownAs(id) || !staysDeleted(erasure, own)
  })

  discardEnded([...unknownHere.values(), ...found.records.filter(isErased)], parts)
  ours.absorb([...unknownHere.values()])
  await merge(onlyOf(players, { ...found, records, unfinished }), [], parts)
  return unknownAmong(theirs, ours.all).size === 0
}

/**
 * The tombstone that covers every ID of a player. There is none if someone was merged into them meanwhile: whoever
 * erased did not mean that person's work, which can no longer be told apart.
 */
function erasureOf(player: Player, tombstones: Map<string, Tombstone>): Tombstone | null {
  const own = idsOf(player).map((id) => tombstones.get(id))
  if (!own.every((each) => each !== undefined)) return null
  const at = Math.min(...own.map((each) => each.at))
  return { id: player.id, at, isDeleted: own.every((each) => each.isDeleted) }
}

async function eraseHere(
  player: Player,
  tombstones: Map<string, Tombstone>,
  parts: TransferParts,
): Promise<string[]> {
  const erasure = erasureOf(player, tombstones)
  if (!erasure) return []
  return staysDeleted(erasure, await thingsOf(parts, player.id))
    ? deletePlayer(parts, player.id)
    : resetStatistics(parts, player.id, erasure.at)
}

/** Drops the unfinished copies here of games that have ended elsewhere, and whose records will never arrive. */
function discardEnded(ended: { id: string }[], { profile: { games }, onGamesChanged }: TransferParts): void {
  const ids = new Set(ended.map(({ id }) => id))
  for (const { id, player } of games.unfinishedGames.all.filter((game) => ids.has(game.id))) {
    games.discard(id)
    onGamesChanged(player)
  }
}

/** A player who went on playing on another computer stays, with the games played since. */
function staysDeleted({ at, isDeleted }: Tombstone, things: readonly object[]): boolean {
  return isDeleted && lastActiveAt(things) <= at
}
