import type { Context } from './context'
import { clearTables } from './tables'

/** Erases a player's finished games. Unfinished ones go on. */
export async function resetStatistics(context: Context, player: string): Promise<void> {
  if (!context.roster.has(player)) return
  await context.archive.erase(player)
  context.disk.eraseLeftovers()
  clearTables(context, player)
}

/** The player goes last, so that a kill on the way leaves no games without an owner. */
export async function deletePlayer(context: Context, player: string): Promise<void> {
  if (!context.roster.has(player)) return
  await context.archive.erase(player)
  context.games.remove((entry) => entry.player === player)
  context.hunts.save(context.hunts.value.filter((hunt) => hunt.player !== player))
  context.roster.remove(player)
  context.disk.eraseLeftovers()
  clearTables(context, player)
}
