/** Which game is on which table, for each player. */
import type { Hint } from '../../shared/views/coach'
import type { Announcement } from '../../shared/views/play'
import type { Mode, SlotId } from '../../shared/vocabulary'
import { isInProgress, type Game } from '../engine/game'
import { recordOf } from '../engine/record'
import { answersSoFar } from './answers'
import type { Context } from './context'
import { dailyDateShown, dailyGame } from './daily'
import { freshGame } from './deal'

const ANSWERS_KEPT = 200

export class Table {
  hint: Hint | null = null
  answerNumber = 0

  constructor(
    readonly mode: Mode,
    public game: Game | null,
    /** The latest answers, oldest first. */
    public answers: Announcement[][],
  ) {}

  say(...said: Announcement[]): void {
    this.answers = [...this.answers.slice(1 - ANSWERS_KEPT), said]
    this.answerNumber++
  }
}

/** A player has one seat for each classic game, and one for each date's daily game. */
export function seatOf({ player, mode, origin }: Pick<Game, 'player' | 'mode' | 'origin'>): string {
  return `${player} ${origin.kind === 'daily' ? origin.date : mode}`
}

export function tableAt(context: Context, id: SlotId): Table | null {
  if (id === 'retry') return context.practice
  return id === 'daily' ? dailyTable(context) : classicTable(context, id)
}

export function classicTable(context: Context, mode: Mode): Table {
  const seat = seatOf({ player: context.roster.current.id, mode, origin: { kind: 'ordinary' } })
  // Hot/Cold opens ready to play. The other two first ask for New Game or a name.
  return tableOn(context, seat, mode, () => (mode === 'hot-cold' ? freshGame(context, mode) : null))
}

export function dailyTable(context: Context): Table {
  const date = dailyDateShown(context)
  const seat = seatOf({
    player: context.roster.current.id,
    mode: 'hot-cold',
    origin: { kind: 'daily', date },
  })
  return tableOn(context, seat, 'hot-cold', () => dailyGame(context, date))
}

function tableOn(context: Context, seat: string, mode: Mode, firstGame: () => Game | null): Table {
  let table = context.tables.get(seat)
  if (!table) {
    const game = context.games.unfinished.find((saved) => seatOf(saved) === seat) ?? firstGame()
    const opening: Announcement = { kind: mode === 'higher-lower' ? 'ask-name' : 'no-game' }
    table = new Table(mode, game, game ? answersSoFar(context, game) : [[opening]])
    context.tables.set(seat, table)
  }
  return table
}

/** Stores a game and only then puts it on the table, so that no reply shows before it is on disk. */
export function commit(context: Context, table: Table, game: Game): void {
  const record = recordOf(game, context.now())
  if (record) context.archive.add(record)
  else if (isInProgress(game) && game.origin.kind !== 'retry') context.games.put(game)
  else context.games.remove(({ id }) => id === game.id)
  table.game = game
  table.hint = null
}

/** False once a table's player, or its retry, is gone. */
export function isOpen(context: Context, table: Table): boolean {
  return context.practice === table || [...context.tables.values()].includes(table)
}

/** Drops a player's tables, so that they are laid again from what is stored. */
export function clearTables(context: Context, player: string): void {
  for (const seat of context.tables.keys()) if (seat.startsWith(player)) context.tables.delete(seat)
}
