/** Restores a backup: reads it, asks about namesakes, merges, and says who gained what. */
import { readFile, stat } from 'node:fs/promises'
import { MAX_BACKUP_MEGABYTES } from '../../shared/limits'
import type { Gain, Namesake, TransferRefusal, TransferResult } from '../../shared/views/data'
import { isWorthKeeping } from '../engine/game'
import { isSameName } from '../engine/name'
import { shownName } from '../players'
import { ownerOf, type AnyCollection } from '../storage/collection'
import { troubleOf } from '../storage/errors'
import { COMPUTER_ROWS, pick } from '../storage/settings-store'
import { YOU_CHOOSE_GAMES } from '../storage/you-choose'
import { parseBackup, withoutIdleGuests, type Backup } from './backup'
import { listSpecs, matchesOf, merge, type SamePerson } from './merge'
import type { TransferParts } from './parts'

const PUZZLES = 'puzzles'

/** The backup that the player picks, or the reason why there is none. */
export async function chooseBackup(parts: TransferParts): Promise<Backup | TransferResult> {
  const [path] = await parts.chooseFilesToRead('backup')
  if (path === undefined) return { kind: 'cancelled' }

  const bytes = await read(path)
  const backup = 'kind' in bytes ? bytes : parseBackup(bytes, await listSpecs(parts))
  if ('kind' in backup) return { kind: 'refused', refusal: backup }
  return (await isUnused(parts)) ? backup : withoutIdleGuests(backup, parts.players.all)
}

async function read(path: string): Promise<Uint8Array | TransferRefusal> {
  try {
    const { size } = await stat(path)
    return size > MAX_BACKUP_MEGABYTES * 1_000_000
      ? { kind: 'too-large', megabytes: MAX_BACKUP_MEGABYTES }
      : await readFile(path)
  } catch (error) {
    return { kind: 'unreadable', cause: troubleOf(error) }
  }
}

/** The players in a backup who are new here, while their names are not. */
export async function namesakesIn(backup: Backup, parts: TransferParts): Promise<Namesake[]> {
  const { profile, players } = parts
  if (await isUnused(parts)) return []
  const inBackup = new Set(backup.players.flatMap((player) => matchesOf(player, players)).map(({ id }) => id))
  return backup.players.flatMap((player) => {
    const name = shownName(player)
    const here = players.views
      .filter((view) => !inBackup.has(view.id) && isSameName(shownName(view), name))
      .map((view) => ({ ...view, games: profile.games.summary(view.id).games }))
    const games = backup.records.filter((record) => record.player === player.id).length
    const isNew = matchesOf(player, players).length === 0
    return here.length > 0 && isNew ? [{ id: player.id, name, games, here }] : []
  })
}

export async function restore(
  backup: Backup,
  samePeople: SamePerson[],
  parts: TransferParts,
): Promise<TransferResult> {
  const { profile, players } = parts
  const collections = await parts.collections()
  const idleGuest = (await isUnused(parts)) ? players.current.id : null
  const starsBefore = new Map(players.all.map(({ id }) => [id, starsOf(id, collections)]))
  const { ids, games, items, classes, players: merged } = await merge(backup, samePeople, parts)
  if (idleGuest !== null && ids.size > 0 && ![...ids.values()].includes(idleGuest))
    takeOver(backup, idleGuest, parts)

  const gains = players.views.flatMap(({ id, label }): Gain[] => {
    const received = games.get(id)
    if (!received) return []
    const stars = starsOf(id, collections) - (starsBefore.get(id) ?? 0)
    const lists = items.filter(({ owner }) => owner === id).map(({ list }) => list)
    const youChoose = lists.filter((list) => list === YOU_CHOOSE_GAMES.name).length
    const others = lists.filter((list) => list !== PUZZLES || stars === 0).length - youChoose
    const counts = { ...received, unfinished: received.unfinished + youChoose, stars, others }
    const isNew = !starsBefore.has(id)
    return isNew || Object.values(counts).some((count) => count > 0) ? [{ ...counts, label, isNew }] : []
  })
  const { unread, isSaved } = profile.disk
  return { kind: 'restored', merged, gains, classes, unread, isSaved }
}

function starsOf(player: string, collections: AnyCollection[]): number {
  const puzzles = collections.find(({ spec }) => spec.name === PUZZLES)?.all ?? []
  const own = puzzles.filter((item) => ownerOf(item) === player)
  return own.reduce((sum: number, item) => sum + ('stars' in item ? Number(item.stars) : 0), 0)
}

/** Whether nobody has played on this computer. */
async function isUnused({ profile: { disk, games }, players, collections }: TransferParts): Promise<boolean> {
  const { id, name } = players.current
  const hasPlayed =
    games.summary(id).games > 0 ||
    games.unfinished(id).some(isWorthKeeping) ||
    (await collections()).some(({ all }) => all.some((item) => ownerOf(item) === id))
  return players.all.length === 1 && name === null && !hasPlayed && disk.unread.length === 0
}

/** The backup's players take the place of the Guest who never played, and its settings apply. */
function takeOver(backup: Backup, idleGuest: string, { profile, players }: TransferParts): void {
  const { screen, window } = profile.settings.current
  profile.settings.change({ ...pick(COMPUTER_ROWS, backup.settings), screen, window })
  profile.games.unfinishedGames.remove(({ player }) => player === idleGuest)
  players.remove(idleGuest)
}
