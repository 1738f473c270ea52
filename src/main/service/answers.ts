/** What the game says at each step. */
import type { Announcement } from '../../shared/views/play'
import { outcomeOf, type Game } from '../engine/game'
import { allowanceOf } from '../engine/rules'
import { countingOf } from '../statistics/counting'
import type { Context } from './context'

export function startOf(game: Game): Announcement {
  return { kind: 'start', bound: game.bound, allowance: allowanceOf(game) }
}

export function repliesIn({ turns }: Game): Announcement[] {
  const tried = new Set<number>()
  return turns.map((turn) => {
    const repeated = tried.has(turn.guess)
    tried.add(turn.guess)
    return { kind: 'reply', ...turn, repeated }
  })
}

/** Nothing while the game goes on. */
export function endingOf(context: Context, game: Game): Announcement[] {
  const outcome = outcomeOf(game)
  if (outcome === null || game.secret === null) return []

  const ending: Announcement = { kind: 'ending', outcome, guesses: game.turns.length, secret: game.secret }
  if (game.origin.kind === 'retry' || game.mode === 'hilo') return [ending]
  if (game.mode === 'higher-lower') return [ending, { kind: 'another' }]
  return [ending, { kind: 'batting', ...context.archive.batting(game.player, countingOf(game).section) }]
}

/** The answers that a stored game got, so that it comes back as it was. */
export function answersSoFar(context: Context, game: Game): Announcement[][] {
  const opening: Announcement[][] =
    game.greeted === undefined
      ? [[startOf(game)]]
      : [[{ kind: 'ask-name' }], [{ kind: 'greeting', name: game.greeted }, startOf(game)]]
  const answers = [...opening, ...repliesIn(game).map((reply) => [reply])]

  if (game.gaveUp) answers.push([])
  answers.at(-1)?.push(...endingOf(context, game))
  return answers
}
