/** Changes to a player that reach into every feature. Each answers with the files that stood in the way, if any. */
import { isWorthKeeping } from '../engine/game'
import { ownerOf, type AnyCollection } from '../storage/collection'
import type { Profile } from '../storage/profile'
import { keepSeenNumbers } from '../storage/seen-numbers'
import { TOMBSTONES } from '../storage/tombstones'
import type { Players } from './players'

/** Another computer may hold a stale, unfinished copy of a game that ended lately, so these each leave a tombstone. */
const LATEST_GAMES = 500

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
  now: () => number
  collections: () => Promise<AnyCollection[]>
  classroom: () => Promise<ClassKeeping>
  /** Called when what is stored for a player has changed by some other way than play. */
  onGamesChanged: (player: string) => void
}

/** The player's latest games, and their items in every collection. */
export async function thingsOf(
  { profile: { games }, collections }: PlayerParts,
  player: string,
): Promise<object[]> {
  const items = (await collections()).flatMap(({ all }) => all.filter((item) => ownerOf(item) === player))
  return [...games.summary(player).recent, ...games.unfinished(player).filter(isWorthKeeping), ...items]
}

/** Erases the player's finished games, or only those that ended by some time. */
export async function resetStatistics(parts: PlayerParts, player: string, upTo?: number): Promise<string[]> {
  const classes = await parts.classroom()
  classes.keepLocalWork()
  if (!parts.players.has(player)) return []
  keepSeenNumbers(parts.profile, player)
  const at = upTo ?? parts.now()
  const latest = parts.profile.games.history(player).records.slice(-LATEST_GAMES)
  parts.profile.collection(TOMBSTONES).absorb(latest.map(({ id }) => ({ id, at, isDeleted: true })))
  const obstacles = parts.profile.games.erase(player, upTo)
  parts.onGamesChanged(player)
  return obstacles
}

/** The player goes last, so that a kill on the way leaves no games without an owner. */
export async function deletePlayer(parts: PlayerParts, player: string): Promise<string[]> {
  const { profile, players } = parts
  const [classes, collections] = [await parts.classroom(), await parts.collections()]
  const obstacles = await resetStatistics(parts, player)
  if (obstacles.length > 0 || !players.has(player)) return obstacles

  classes.eraseResultsOf(player)
  for (const collection of [profile.games.unfinishedGames, ...collections])
    collection.remove((item) => ownerOf(item) === player)
  const wasPlaying = players.current.id === player
  players.remove(player)
  if (wasPlaying) players.switchToGuest(classes.teachers())
  parts.onGamesChanged(player)
  return []
}

/** The kept name counts as chosen at `namedAt`, which lets it win where only the other player is known. */
export async function mergePlayers(
  parts: PlayerParts,
  from: string,
  into: string,
  namedAt: number,
): Promise<string[]> {
  const { profile, players } = parts
  const collections = await parts.collections()
  if (from === into || !players.has(from) || !players.has(into)) return []
  // Reading them shows which files cannot be read.
  for (const player of [from, into]) profile.games.records(player)
  const obstacles = [...new Set([from, into].flatMap((player) => profile.games.unreadOf(player)))]
  if (obstacles.length > 0) return obstacles

  for (const collection of collections) collection.handOver(from, into)
  players.merge(from, into, namedAt)
  for (const player of [from, into]) parts.onGamesChanged(player)
  return []
}
