import type { HandlersOf } from '../../shared/calls'
import type { PLAYER_CALLS } from '../../shared/data-calls'
import { oldGameFiles } from '../storage/other-folders'
import { TOMBSTONES } from '../storage/tombstones'
import { deletePlayer, mergePlayers, resetStatistics, type PlayerParts } from './erase-and-merge'

export function playerHandlers(parts: PlayerParts): HandlersOf<typeof PLAYER_CALLS> {
  const { profile, players } = parts
  profile.disk.onCaughtUp(() => players.all.forEach(({ id }) => parts.onGamesChanged(id)))

  /** Erases, and leaves a tombstone under each ID that the player has had. */
  async function erase(player: string, isDeleted: boolean): Promise<string[]> {
    if (!players.has(player)) return []
    const ids = [player, ...(players.knownAs(player)?.aliases ?? [])]
    const at = Math.max(parts.now(), profile.games.summary(player).recent.at(-1)?.endedAt ?? 0)
    // These stay until they can be taken in, so not all would be erased.
    const oldFiles = oldGameFiles(profile.disk, player)
    const obstacles = await (isDeleted && oldFiles.length === 0 ? deletePlayer : resetStatistics)(
      parts,
      player,
    )
    const isGone = !players.has(player)
    profile.collection(TOMBSTONES).put(...ids.map((id) => ({ id, at, isDeleted: isGone })))
    return obstacles.length > 0 ? obstacles : oldFiles
  }

  return {
    dismissNotices: () => profile.disk.dismissFindings(),
    addPlayer: (name) => players.add(name),
    renamePlayer: ({ id, name }) => players.rename(id, name),
    switchPlayer: (id) => players.switchTo(id),
    resetStatistics: (player) => erase(player, false),
    deletePlayer: (player) => erase(player, true),
    mergePlayers: ({ from, into }) => mergePlayers(parts, from, into),
  }
}
