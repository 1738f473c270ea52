/** The moves that every table has. */
import type { Announcement } from '../../shared/views/play'
import type { Reply } from '../../shared/vocabulary'
import { drawItem } from '../engine/chance'
import * as engine from '../engine/game'
import { isInProgress, positionOf, type Game } from '../engine/game'
import { replyTo, RULES_OF_MODE } from '../engine/rules'
import { parseTypedNumber } from '../engine/typed-number'
import { endingOf, repliesIn, startOf } from './answers'
import type { Context } from './context'
import { freshGame, optionsFor } from './deal'
import { commit, isOpen, type Table } from './tables'

export function startFreshGame(context: Context, table: Table): void {
  const game = freshGame(context, table.mode)
  const wantedDevious = optionsFor(context.settings.current, table.mode).devious
  const notes: Announcement[] =
    wantedDevious && !engine.isDevious(game) ? [{ kind: 'devious-unavailable' }] : []
  table.say(...begin(context, table, game), ...notes)
}

/** Puts a game on a table, giving up the one in progress, and returns what to say. */
export function begin(context: Context, table: Table, game: Game): Announcement[] {
  const said = [startOf(game)]
  if (isInProgress(table.game)) {
    if (table.game.turns.length > 0) said.push({ kind: 'abandoned' })
    commit(context, table, engine.giveUp(table.game, context.chance))
  }
  commit(context, table, game)
  return said
}

/** False if the text was refused. */
export async function guess(context: Context, table: Table, text: string): Promise<boolean> {
  const { game } = table
  if (!isInProgress(game)) {
    // Where there is no New Game to point to, the result or the question stands.
    if (hasNewGameButton(table)) table.say({ kind: 'no-game' })
    return false
  }

  const typed = parseTypedNumber(text, [1, game.bound])
  if (typed.kind === 'out-of-bounds' && typed.digits === '0' && game.mode === 'higher-lower') {
    giveUp(context, table)
    return true
  }
  if (typed.kind !== 'number') {
    table.say({ ...typed, bound: game.bound })
    return false
  }

  const reply =
    game.secret === null
      ? await deviousReply(context, game, typed.value)
      : replyTo(RULES_OF_MODE[game.mode], typed.value, game.secret)
  if (!isOpen(context, table) || table.game?.id !== game.id) return false
  // Another move came first while the Devious chooser was thinking, so its reply may no longer be true.
  if (table.game !== game) return guess(context, table, text)

  const played = engine.playTurn(game, { guess: typed.value, reply }, context.chance)
  commit(context, table, played)
  table.say(...repliesIn(played).slice(-1), ...endingOf(context, played))
  return true
}

export function giveUp(context: Context, table: Table): void {
  if (!isInProgress(table.game) || !engine.allowsGivingUp(table.game)) return
  const ended = engine.giveUp(table.game, context.chance)
  commit(context, table, ended)
  table.say(...endingOf(context, ended))
}

export async function hint(context: Context, table: Table): Promise<void> {
  const { game } = table
  if (!isInProgress(game) || !engine.allowsHints(game)) return
  const found = await context.coach(
    'hint',
    positionOf(game),
    engine.measureOf(game),
    engine.isOnLastGuess(game),
  )
  if (!isOpen(context, table) || table.game !== game) return
  commit(context, table, { ...game, hinted: true })
  table.hint = found
}

function hasNewGameButton({ mode, game }: Table): boolean {
  return mode !== 'higher-lower' && game?.origin.kind !== 'daily' && game?.origin.kind !== 'retry'
}

async function deviousReply(context: Context, game: Game, number: number): Promise<Reply> {
  return drawItem(await context.coach('hardestReplies', positionOf(game), number), context.chance)
}
