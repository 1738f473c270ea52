/** Adds what a backup has and this computer lacks. It goes by IDs, so doing it again changes nothing. */
import type { Gain, Namesake, TransferResult } from '../../shared/views/data'
import { isWorthKeeping } from '../engine/game'
import { isSameName } from '../engine/name'
import { gameIdOf, receiveGames, shownName, type Players } from '../players'
import { ownerOf, type AnyCollection } from '../storage/collection'
import type { Player } from '../storage/player'
import { YOU_CHOOSE_GAMES } from '../storage/you-choose'
import type { Backup } from './backup'
import type { TransferParts } from './parts'

interface SamePerson {
  inBackup: string
  here: string
}

/** The players in a backup who are new here, while their names are not. */
export async function namesakesIn(backup: Backup, parts: TransferParts): Promise<Namesake[]> {
  const { profile, players } = parts
  if (isUnused(parts, await parts.collections())) return []
  const inBackup = new Set(backup.players.map((player) => idHere(player, players)))
  return backup.players.flatMap((player) => {
    const name = shownName(player)
    const here = players.views
      .filter((view) => !inBackup.has(view.id) && isSameName(shownName(view), name))
      .map((view) => ({ ...view, games: profile.games.summary(view.id).games }))
    const games = backup.records.filter((record) => record.player === player.id).length
    return here.length > 0 && !idHere(player, players) ? [{ id: player.id, name, games, here }] : []
  })
}

export async function restore(
  backup: Backup,
  samePeople: SamePerson[],
  parts: TransferParts,
): Promise<TransferResult> {
  const { profile, players } = parts
  const collections = await parts.collections()
  const { lists: classLists } = await parts.classroom()
  const idleGuest = isUnused(parts, collections) ? players.current.id : null
  const before = new Set(players.all.map(({ id }) => id))

  // Players first, so that a kill on the way leaves no games without an owner.
  const ids = addPlayers(backup.players, samePeople, parts)
  const received = addGames(backup, ids, parts)
  const theirs = ({ name }: { name: string }): object[] =>
    (backup.collections[name] ?? []).map((item) => {
      const owner = ownerOf(item)
      return owner === null ? item : { ...item, player: ids.get(owner) }
    })
  const items = collections
    .filter(({ spec }) => !classLists.specs.includes(spec))
    .map((collection) => ({
      isGame: collection.spec.name === YOU_CHOOSE_GAMES.name,
      owners: collection.absorb(theirs(collection.spec)).map(ownerOf),
    }))
  const classes = classLists.restore(theirs)
  const countItems = (owner: string, isGame: boolean): number =>
    items.flatMap((each) => (each.isGame === isGame ? each.owners : [])).filter((each) => each === owner)
      .length

  if (idleGuest !== null && ids.size > 0 && ![...ids.values()].includes(idleGuest))
    takeOver(backup, idleGuest, parts)

  const gains = players.views
    .flatMap(({ id, label }): (Gain & { id: string })[] => {
      const games = received.get(id)
      if (!games) return []
      const unfinished = games.unfinished + countItems(id, true)
      return [{ ...games, id, label, isNew: !before.has(id), unfinished, others: countItems(id, false) }]
    })
    .flatMap(({ id, ...gain }) => {
      const hasChanged = gain.games + gain.unfinished + gain.others + gain.laterAttempts > 0
      if (hasChanged) parts.onGamesChanged(id)
      return hasChanged || gain.isNew || gain.leftOut > 0 ? [gain] : []
    })
  return {
    kind: 'restored',
    gains,
    classes,
    unread: profile.disk.unread,
    isSaved: profile.disk.isSaved,
  }
}

function idHere({ id, aliases }: Player, players: Players): string | undefined {
  return [id, ...aliases].map((each) => players.knownAs(each)).find(Boolean)?.id
}

/** Remembers who is who, and returns the ID here of each player in the backup. */
function addPlayers(
  theirs: readonly Player[],
  samePeople: SamePerson[],
  { profile, players }: TransferParts,
): Map<string, string> {
  const ids = new Map<string, string>()
  profile.players.absorb(
    theirs.map((player) => {
      const answer = samePeople.find(({ inBackup, here }) => inBackup === player.id && players.has(here))
      const id = idHere(player, players) ?? answer?.here ?? player.id
      ids.set(player.id, id)
      return {
        ...player,
        id,
        aliases: [player.id, ...player.aliases].filter((alias) => alias !== id && !players.has(alias)),
      }
    }),
  )
  return ids
}

/** A game that is here already stays with the player who has it. */
function addGames(
  backup: Backup,
  ids: Map<string, string>,
  { profile: { games }, players }: TransferParts,
): Map<string, ReturnType<typeof receiveGames>> {
  const owners = new Map<string, string>()
  for (const { id } of players.all) {
    for (const record of games.history(id).records) owners.set(gameIdOf(record), id)
    for (const game of games.unfinished(id)) owners.set(game.id, id)
  }
  const ownerOfGame = (game: string, player: string): string | undefined =>
    owners.get(game) ?? ids.get(player)
  return new Map(
    players.all.map(({ id }) => [
      id,
      receiveGames(
        games,
        id,
        backup.records.filter((record) => ownerOfGame(gameIdOf(record), record.player) === id),
        backup.unfinished.filter((game) => ownerOfGame(game.id, game.player) === id),
      ),
    ]),
  )
}

/** Whether nobody has played on this computer. */
function isUnused(
  { profile: { disk, games }, players }: TransferParts,
  collections: AnyCollection[],
): boolean {
  const { id, name } = players.current
  const hasPlayed =
    games.summary(id).games > 0 ||
    games.unfinished(id).some(isWorthKeeping) ||
    collections.some(({ all }) => all.some((item) => ownerOf(item) === id))
  return players.all.length === 1 && name === null && !hasPlayed && disk.unread.length === 0
}

/** The backup's players take the place of the Guest who never played, and its settings apply. */
function takeOver(backup: Backup, idleGuest: string, { profile, players }: TransferParts): void {
  const { screen, window } = profile.settings.current
  profile.settings.change({ ...backup.settings, screen, window })
  profile.games.unfinishedGames.remove(({ player }) => player === idleGuest)
  players.remove(idleGuest)
}
