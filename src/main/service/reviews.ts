import type { Review } from '../../shared/views/coach'
import type { AskCoach } from '../coach/questions'
import { drawNumber } from '../engine/chance'
import { isDevious, measureOf, outcomeOf, positionOf, type Game } from '../engine/game'
import { replay } from '../engine/record'
import { allowanceOf, isCoached } from '../engine/rules'
import type { Context } from './context'
import { deal } from './deal'
import { Table } from './tables'

/** Null for a game that is unfinished, has no guess of its own, or is beyond the coach. */
export async function reviewOf(coach: AskCoach, game: Game): Promise<Review | null> {
  const outcome = outcomeOf(game)
  const turns = game.turns.slice(inheritedTurns(game))
  if (outcome === null || turns.length === 0 || !isCoached(game)) return null
  const start = positionOf({ ...game, turns: game.turns.slice(0, inheritedTurns(game)) })
  const allowed = allowanceOf(game)
  const allowance = allowed === null ? null : allowed - inheritedTurns(game)
  return coach('review', start, { turns, outcome, measure: measureOf(game), hinted: game.hinted, allowance })
}

/** A finished game, from a table or from the records. */
export function finishedGame(context: Context, id: string): Game | null {
  const onTable = [context.practice, ...context.tables.values()].find((table) => table?.game?.id === id)?.game
  if (onTable) return outcomeOf(onTable) === null ? null : onTable
  const record = context.archive.find(id)
  return record ? replay(record) : null
}

/** Opens, as practice, the position before one row of a game's review. */
export function retry(context: Context, id: string, row: number): void {
  const game = finishedGame(context, id)
  if (game && inheritedTurns(game) + row < game.turns.length)
    practise(context, game, inheritedTurns(game) + row)
}

export function retryAgain(context: Context): void {
  const game = context.practice?.game
  if (game) practise(context, game, inheritedTurns(game))
}

function practise(context: Context, game: Game, turnCount: number): void {
  const turns = game.turns.slice(0, turnCount)
  const devious = isDevious(game)
  const practice = deal(context, {
    mode: game.mode,
    bound: game.bound,
    origin: { kind: 'retry', inheritedTurns: turnCount, devious },
    secret: devious ? null : drawNumber(positionOf({ ...game, turns }).possible, context.chance),
  })
  context.practice = new Table(game.mode, { ...practice, turns }, [[{ kind: 'retry' }]])
}

function inheritedTurns({ origin }: Game): number {
  return origin.kind === 'retry' ? origin.inheritedTurns : 0
}
