import type { TransferResult } from '../../shared/views/app'
import { isWorthKeeping, type Game } from '../engine/game'
import type { Backup } from '../transfer/backup'
import type { Context } from './context'
import { clearTables, seatOf } from './tables'

/** Adds what is not here yet, going by IDs, so that merging the same backup again changes nothing. */
export async function mergeBackup(context: Context, backup: Backup): Promise<TransferResult> {
  const recorded = new Set((await context.archive.records()).map(({ id }) => id))
  const idleGuest = recorded.size === 0 ? idleGuestOf(context) : null

  // Players first, so that a kill on the way leaves no games without an owner.
  const players = context.roster.merge(backup.players)
  const records = backup.records.filter(({ id }) => !recorded.has(id))
  for (const { id } of records) recorded.add(id)
  await context.history.addAll(records)
  context.games.remove((entry) => !('outcome' in entry) && recorded.has(entry.id))

  const unfinished = backup.unfinished.filter(({ id }) => !recorded.has(id))
  const arrivals = unfinished.map((game) => seat(context, game))
  for (const hunt of backup.youChoose) {
    if (context.hunts.value.every(({ player }) => player !== hunt.player)) {
      context.hunts.save([...context.hunts.value, hunt])
    }
  }

  // On a computer that nobody has played on, the backup takes over.
  if (idleGuest !== null && players > 0 && backup.players.every(({ id }) => id !== idleGuest)) {
    const { screen, window } = context.settings.current
    context.settings.change({ ...backup.settings, screen, window })
    context.games.remove(({ player }) => player === idleGuest)
    context.roster.remove(idleGuest)
  }
  const added = [...records, ...unfinished.filter((_, index) => arrivals[index] === 'seated')]
  for (const player of new Set(added.map(({ player }) => player))) clearTables(context, player)

  const count = (arrival: Arrival): number => arrivals.filter((each) => each === arrival).length
  return {
    kind: 'restored',
    players,
    games: records.length,
    unfinished: count('seated'),
    keptOwn: count('seat-taken'),
  }
}

type Arrival = 'seated' | 'known' | 'seat-taken'

/** An unfinished game takes its seat unless the player has got further, or has another game going there. */
function seat(context: Context, game: Game): Arrival {
  const own = context.games.unfinished.find((each) => each.id === game.id || seatOf(each) === seatOf(game))
  const isSameGame = own?.id === game.id
  if (game.origin.kind === 'daily' && context.archive.dailyAttempts(game.player).has(game.origin.date))
    return 'known'
  if (own && (isSameGame ? own.turns.length >= game.turns.length : !isWorthKeeping(game))) return 'known'
  if (own && !isSameGame && isWorthKeeping(own)) return 'seat-taken'

  if (own && !isSameGame) context.games.remove(({ id }) => id === own.id)
  context.games.put({ ...game, hinted: game.hinted || (isSameGame && own.hinted) })
  return 'seated'
}

function idleGuestOf({ roster, games, hunts }: Context): string | null {
  const hasPlayed = hunts.value.length > 0 || games.unfinished.some(isWorthKeeping)
  return roster.all.length === 1 && roster.current.name === null && !hasPlayed ? roster.current.id : null
}
