/** Adds what a backup or another folder has and this computer lacks. It goes by IDs, so doing it again changes nothing. */
import type { Argument } from '../../shared/contract'
import type { ClassGains, MergedPlayer } from '../../shared/views/data'
import { gameIdOf, mergePlayers, receiveGames, shownName, type Players, type Received } from '../players'
import { ownerOf, type CollectionSpec } from '../storage/collection'
import { idsOf, type Player } from '../storage/player'
import { noteSeenNumbers } from '../storage/seen-numbers'
import type { Backup } from './backup'
import type { TransferParts } from './parts'

export type SamePerson = NonNullable<Argument<'answerRestore'>>[number]

/** What a merge changed. */
export interface Merged {
  /** The ID here of each player from there. */
  ids: Map<string, string>
  players: MergedPlayer[]
  /** By player. */
  games: Map<string, Received>
  /** The owner of each item that changed, with the name of its list. */
  items: { list: string; owner: string | null }[]
  classes: ClassGains
}

export async function listSpecs(parts: TransferParts): Promise<CollectionSpec<object>[]> {
  return [...(await parts.collections()).map(({ spec }) => spec), ...(await parts.classroom()).lists.specs]
}

export async function merge(backup: Backup, samePeople: SamePerson[], parts: TransferParts): Promise<Merged> {
  const collections = await parts.collections()
  const { lists: classLists } = await parts.classroom()
  const players = await repeatMerges(backup.players, parts)

  // Players first, so that a kill on the way leaves no games without an owner.
  const ids = addPlayers(backup.players, samePeople, parts)
  const games = addGames(backup, ids, parts)
  const theirs = ({ name }: { name: string }): object[] =>
    (backup.collections[name] ?? []).map((item) => {
      const owner = ownerOf(item)
      return owner === null ? item : { ...item, player: ids.get(owner) }
    })
  const items = collections.flatMap((collection) => {
    const { spec } = collection
    const changed = classLists.specs.includes(spec) ? [] : collection.absorb(theirs(spec))
    return changed.map((item) => ({ list: spec.name, owner: ownerOf(item) }))
  })
  const classes = classLists.restore(theirs)
  noteSeenNumbers(parts.profile)

  for (const [id, { games: count, unfinished, laterAttempts }] of games) {
    if (count + unfinished + laterAttempts > 0 || items.some(({ owner }) => owner === id))
      parts.onGamesChanged(id)
  }
  return { ids, players, games, items, classes }
}

/** The players here who have, or once had, one of the IDs of a player from elsewhere. */
export function matchesOf(player: Player, players: Players): Player[] {
  return [...new Set(idsOf(player).flatMap((id) => players.knownAs(id) ?? []))]
}

/** Players who are two here and were merged there become one. */
async function repeatMerges(theirs: readonly Player[], parts: TransferParts): Promise<MergedPlayer[]> {
  const merged: MergedPlayer[] = []
  for (const player of theirs) {
    const [kept, ...others] = matchesOf(player, parts.players)
    for (const other of others) {
      if (kept && (await mergePlayers(parts, other.id, kept.id, kept.namedAt)).length === 0)
        merged.push({ from: shownName(other), into: shownName(kept) })
    }
  }
  return merged
}

/** Remembers who is who, and returns the ID here of each player from there. */
function addPlayers(
  theirs: readonly Player[],
  samePeople: SamePerson[],
  { profile, players }: TransferParts,
): Map<string, string> {
  const ids = new Map<string, string>()
  profile.players.absorb(
    theirs.map((player) => {
      const answer = samePeople.find(({ inBackup, here }) => inBackup === player.id && players.has(here))
      const id = matchesOf(player, players)[0]?.id ?? answer?.here ?? player.id
      ids.set(player.id, id)
      const aliases = idsOf(player).filter((alias) => alias !== id && !players.has(alias))
      return { ...player, id, aliases }
    }),
  )
  return ids
}

/** A game that is here already stays with the player who has it. */
function addGames(
  { records, unfinished }: Backup,
  ids: Map<string, string>,
  { profile: { games }, players }: TransferParts,
): Map<string, Received> {
  const owners = new Map<string, string>()
  for (const { id } of players.all) {
    for (const record of games.history(id).records) owners.set(gameIdOf(record), id)
    for (const game of games.unfinished(id)) owners.set(game.id, id)
  }
  const ownerOfGame = (game: string, player: string): string | undefined =>
    owners.get(game) ?? ids.get(player)
  const receive = (id: string): Received => {
    const ownRecords = records.filter((record) => ownerOfGame(gameIdOf(record), record.player) === id)
    const ownGames = unfinished.filter((game) => ownerOfGame(game.id, game.player) === id)
    return receiveGames(games, id, ownRecords, ownGames)
  }
  return new Map(players.all.map(({ id }) => [id, receive(id)]))
}
