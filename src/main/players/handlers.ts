import type { HandlersOf } from '../../shared/calls'
import type { PLAYER_CALLS } from '../../shared/data-calls'
import { ownerOf, type AnyCollection } from '../storage/collection'
import type { Profile } from '../storage/profile'
import type { Players } from './players'

/** What Class must be asked when a player's things are erased. */
export interface ClassKeeping {
  /** A teacher's results are hers, so she gets her copy before a pupil's games go anywhere. */
  keepLocalWork: () => void
  /** Erases the pupils and hand-ins of a player's classes. */
  eraseResultsOf: (player: string) => void
  /** The players who keep results. */
  teachers: () => string[]
}

export interface PlayerParts {
  profile: Profile
  players: Players
  collections: () => Promise<AnyCollection[]>
  classroom: () => Promise<ClassKeeping>
  /** Called when what is stored for a player has changed by some other way than play. */
  onGamesChanged: (player: string) => void
}

export function playerHandlers({
  profile,
  players,
  collections,
  classroom,
  onGamesChanged,
}: PlayerParts): HandlersOf<typeof PLAYER_CALLS> {
  const { disk, games } = profile
  disk.onCaughtUp(() => players.all.forEach(({ id }) => onGamesChanged(id)))

  return {
    dismissNotices: () => disk.dismissFindings(),
    addPlayer: (name) => players.add(name),
    renamePlayer: ({ id, name }) => players.rename(id, name),
    switchPlayer: (id) => players.switchTo(id),

    async resetStatistics(player) {
      const classes = await classroom()
      classes.keepLocalWork()
      if (!players.has(player)) return []
      const obstacles = games.erase(player)
      onGamesChanged(player)
      return obstacles
    },

    /** The player goes last, so that a kill on the way leaves no games without an owner. */
    async deletePlayer(player) {
      const classes = await classroom()
      classes.keepLocalWork()
      const all = await collections()
      if (!players.has(player)) return []
      const obstacles = games.erase(player)
      if (obstacles.length === 0) {
        classes.eraseResultsOf(player)
        for (const collection of [games.unfinishedGames, ...all])
          collection.remove((item) => ownerOf(item) === player)
        const wasPlaying = players.current.id === player
        players.remove(player)
        if (wasPlaying) players.switchToGuest(classes.teachers())
      }
      onGamesChanged(player)
      return obstacles
    },

    async mergePlayers({ from, into }) {
      const all = await collections()
      if (from === into || !players.has(from) || !players.has(into)) return []
      for (const player of [from, into]) await games.records(player)
      const obstacles = [...new Set([from, into].flatMap((player) => games.obstaclesTo(player)))]
      if (obstacles.length > 0) return obstacles

      for (const collection of all) collection.handOver(from, into)
      players.merge(from, into)
      for (const player of [from, into]) onGamesChanged(player)
      return []
    },
  }
}
