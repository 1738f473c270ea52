import type { GameView, TurnView } from '../../shared/views/play'
import type { RuleSetId, Turn } from '../../shared/vocabulary'
import * as engine from '../engine/game'
import { makeCode } from '../engine/codes'
import { advance, positionAfter } from '../engine/position'
import { allowanceOf, isCoached, RULES_OF_MODE } from '../engine/rules'

/** The only way a game reaches the window. The secret, and the code that holds it, wait until it is over. */
export function gameView(game: engine.Game): GameView {
  const { id, mode, bound, origin, hinted } = game
  const outcome = engine.outcomeOf(game)
  const allowance = allowanceOf(game)
  const secret = outcome === null ? null : game.secret
  const showsPossible = outcome !== null || engine.allowsSeeingPossible(game)
  const devious = engine.isDevious(game)
  const misses = game.turns.filter(({ reply }) => reply !== 'correct').length

  return {
    id,
    mode,
    bound,
    origin,
    hinted,
    outcome,
    secret,
    devious,
    turns: showsPossible
      ? turnViews(RULES_OF_MODE[mode], bound, game.turns)
      : game.turns.map((turn) => ({ ...turn, left: null })),
    possible: showsPossible ? engine.positionOf(game).possible : null,
    guessesRemaining: allowance === null ? null : allowance - misses,
    code:
      secret === null || devious
        ? null
        : makeCode({ chooser: 'fair', lieAt: null, mode, bound, secret, help: engine.allowsHelp(game) }),
    coached: isCoached(game),
    canHint: outcome === null && engine.allowsHints(game),
    canGiveUp: outcome === null && engine.allowsGivingUp(game),
  }
}

export function turnViews(rules: RuleSetId, bound: number, turns: readonly Turn[]): TurnView[] {
  let position = positionAfter(rules, bound)
  return turns.map((turn) => {
    position = advance(position, turn)
    return { ...turn, left: position.possible }
  })
}
