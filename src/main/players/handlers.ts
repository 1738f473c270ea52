import type { HandlersOf } from '../../shared/calls'
import type { PLAYER_CALLS } from '../../shared/data-calls'
import { oldGameFiles } from '../storage/other-folders'
import { idsOf } from '../storage/player'
import { lastActiveAt, TOMBSTONES } from '../storage/tombstones'
import { deletePlayer, mergePlayers, resetStatistics, thingsOf, type PlayerParts } from './erase-and-merge'

export function playerHandlers(parts: PlayerParts): HandlersOf<typeof PLAYER_CALLS> {
  const { profile, players } = parts
  profile.disk.onCaughtUp(() => players.all.forEach(({ id }) => parts.onGamesChanged(id)))

  /** Erases, and leaves a tombstone under each ID that the player has had. */
  async function erase(player: string, isDeleted: boolean): Promise<string[]> {
    const ids = players.all.filter(({ id }) => id === player).flatMap(idsOf)
    if (ids.length === 0) return []
    // What is erased may come from a computer whose clock ran ahead.
    const erased = isDeleted ? await thingsOf(parts, player) : profile.games.summary(player).recent
    const at = Math.max(parts.now(), lastActiveAt(erased))
    // These stay until they can be taken in, so not all would be erased.
    const oldFiles = oldGameFiles(profile.disk, player)
    const eraseHere = isDeleted && oldFiles.length === 0 ? deletePlayer : resetStatistics
    const obstacles = await eraseHere(parts, player)
    if (obstacles.length > 0) return obstacles
    profile.collection(TOMBSTONES).put(...ids.map((id) => ({ id, at, isDeleted: !players.has(player) })))
    return oldFiles
  }

  return {
    dismissNotices: () => profile.disk.dismissFindings(),
    addPlayer: (name) => players.add(name),
    renamePlayer: ({ id, name }) => players.rename(id, name),
    switchPlayer: (id) => players.switchTo(id),
    resetStatistics: (player) => erase(player, false),
    deletePlayer: (player) => erase(player, true),
    mergePlayers: ({ from, into }) => mergePlayers(parts, from, into, parts.now()),
  }
}
