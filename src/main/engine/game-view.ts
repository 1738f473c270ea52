import { MODE_FACTS } from '../../shared/modes'
import type { GameView, TurnView } from '../../shared/views/play'
import type { Turn } from '../../shared/vocabulary'
import { chooserOf } from './choosers'
import { makeCode } from './codes'
import { isLaterAttempt } from './counting'
import { canGiveUp, outcomeOf, positionOf, type Game } from './game'
import { advance, type Position } from './position'
import type { GameRecord } from './record'
import { allowanceOf, falseReplies } from './rules'
import { policyOf } from './sources'

/** The only way a game reaches the window. Whatever the chooser hides waits until it is over. */
export function gameView(
  game: Game & Pick<GameRecord, 'repeatOf' | 'dropped'>,
  attempts: readonly GameRecord[] = [],
): GameView {
  const { id, mode, bound, chooser, source, turns } = game
  const policy = policyOf(game)
  const outcome = outcomeOf(game)
  const allowance = allowanceOf(game)
  // A copy of a dropped game may still be won on another computer.
  const secret = outcome === null || game.dropped ? null : game.secret
  const position = outcome !== null || policy.showsPossible ? positionOf(game) : null
  const misses = turns.filter(({ reply }) => reply !== 'correct').length

  return {
    id,
    mode,
    bound,
    chooser,
    source,
    turns: position
      ? turnViews(positionOf({ ...game, turns: [] }), turns)
      : turns.map((turn) => ({ ...turn, left: null })),
    givenTurns: policy.givenTurns,
    guessesRemaining: allowance === null ? null : allowance - misses,
    possible: position?.possible ?? null,
    fitAll: position?.fitAll ?? null,
    outcome,
    secret,
    code: secret !== null && policy.hasCode ? codeOf(game) : null,
    falseTurn:
      secret === null ? null : (falseReplies(MODE_FACTS[mode].rules, turns, secret)[0]?.index ?? null),
    hinted: game.firstHint !== null,
    hadHelp: 'help' in source ? source.help === true : policy.hints,
    canHint: outcome === null && policy.hints,
    canGiveUp: canGiveUp(game),
    asksBeforeGivingUp: policy.givingUp !== 'at-once',
    isFirstAttempt: policy.isFirstAttempt && !isLaterAttempt(game, attempts),
  }
}

export function turnViews(start: Position, turns: readonly Turn[]): TurnView[] {
  let position = start
  return turns.map((turn) => {
    position = advance(position, turn)
    return { ...turn, left: position.possible, ...(position.fitAll && { fitAll: position.fitAll }) }
  })
}

function codeOf(game: Game): string {
  const { mode, bound, chooser, lieAt } = game
  const secret = chooserOf(game).fixesNumber ? game.secret : null
  return makeCode({ mode, bound, chooser, secret, lieAt, help: policyOf(game).hints })
}
