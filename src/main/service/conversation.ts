/** The steps that only Higher/Lower has: the name, another game, and the farewell. */
import { isInProgress, isWorthKeeping, type Game } from '../engine/game'
import { parseName } from '../engine/name'
import type { Context } from './context'
import { freshGame } from './deal'
import { begin } from './play'
import { answersTo } from './roster'
import { classicTable, seatOf, type Table } from './tables'

const MODE = 'higher-lower'

/** False if the name was refused. */
export function giveName(context: Context, text: string): boolean {
  const table = classicTable(context, MODE)
  if (table.game) return false
  const name = parseName(text)
  if (name === null) table.say({ kind: 'bad-name' })
  else greet(context, table, name, freshGame(context, MODE))
  return name !== null
}

export function greet(context: Context, table: Table, name: string, game: Game): void {
  table.say({ kind: 'greeting', name }, ...begin(context, table, { ...game, greeted: name }))
}

/** A fresh number for someone who has given a name, and otherwise the conversation from its start. */
export function playAnotherGame(context: Context): void {
  const table = classicTable(context, MODE)
  const greeted = table.game?.greeted
  if (greeted !== undefined)
    return table.say(...begin(context, table, { ...freshGame(context, MODE), greeted }))
  table.answers = []
  table.say({ kind: 'ask-name' })
}

export function declineAnotherGame(context: Context): void {
  const table = classicTable(context, MODE)
  const name = table.game?.greeted
  if (name === undefined || isInProgress(table.game)) return
  table.game = null
  table.say({ kind: 'farewell', name })
}

/** The greeted name, if it is not the current player's. */
export function playAsOffer(context: Context, { game }: Table): string | null {
  const name = game?.greeted
  const { current } = context.roster
  return name !== undefined && name !== current.label && !answersTo(current, name) ? name : null
}

/** Switches to the greeted player. A game with a counted guess stays with whoever made the guess. */
export function playAsGreeted(context: Context): void {
  const from = classicTable(context, MODE)
  const name = playAsOffer(context, from)
  if (name === null) return

  const known = context.roster.named(name)
  if (known) context.roster.switchTo(known.id)
  else context.roster.add(name)

  const to = classicTable(context, MODE)
  const isSeatTaken = isWorthKeeping(to.game)
  const untouched = isInProgress(from.game) && from.game.turns.length === 0 ? from.game : null
  if (untouched && !(isSeatTaken && isWorthKeeping(untouched))) {
    context.games.remove(({ id }) => id === untouched.id)
    context.tables.delete(seatOf(untouched))
  }
  if (isSeatTaken) return
  greet(
    context,
    to,
    name,
    untouched ? { ...untouched, player: context.roster.current.id } : freshGame(context, MODE),
  )
}
