import type { HandlersOf } from '../../shared/calls'
import type { PLAY_CALLS } from '../../shared/play-calls'
import { sizeOf } from '../../shared/spans'
import { reviewOf } from '../coach/game-questions'
import { chooserOf, isPlayable } from '../engine/choosers'
import { deal, isInProgress, positionOf, type Game } from '../engine/game'
import { gameView } from '../engine/game-view'
import { isFeedbackHeld } from '../engine/held'
import { gameOf, type GameRecord } from '../engine/record'
import { policyOf } from '../engine/sources'
import type { FeatureContext } from '../feature'
import type { Slots } from './slots'

/** Reviews and retries a finished game, whether it is still on screen or only in the records. */
export function reviewHandlers(
  slots: Slots,
  context: FeatureContext,
): Pick<HandlersOf<typeof PLAY_CALLS>, 'review' | 'retry' | 'perfectPlay'> {
  const { players, coach } = context
  const { games } = context.profile

  function finishedGame(id: string): (Game & Pick<GameRecord, 'repeatOf'>) | null {
    const player = players.current.id
    const shown = slots.ofGame(player, id)?.game
    if (shown) return isInProgress(shown) ? null : shown
    const isIt = (record: GameRecord): boolean => record.id === id
    const record = games.summary(player).recent.find(isIt) ?? games.records(player).find(isIt)
    return record ? { ...record, ...gameOf(record) } : null
  }

  return {
    async review(id) {
      const game = finishedGame(id)
      if (!game) return null
      const { attempts } = games.summary(game.player)
      const isHeld = isFeedbackHeld(game, attempts)
      return { game: gameView(game, attempts), review: isHeld ? null : await reviewOf(coach, game), isHeld }
    },
    retry({ game: id, row }) {
      const game = finishedGame(id)
      if (game && !isFeedbackHeld(game, games.summary(game.player).attempts))
        openRetry(game, row, slots, context)
    },
    async perfectPlay({ mode, bound, chooser }) {
      const setup = { mode, bound, chooser, turns: [] }
      if (!isPlayable(setup)) return null
      const { mean, par } = await coach('perfectPlay', positionOf(setup))
      // Against Devious, even perfect play takes par.
      return { mean: chooserOf(setup).fixesNumber ? mean : par, par }
    },
  }
}

/** Opens the position before one row of a game's review, with a number drawn afresh, as a page of that game's screen. */
export function openRetry(game: Game, row: number, slots: Slots, context: FeatureContext): void {
  const { player, mode, bound, chooser } = game
  const turns = game.turns.slice(0, policyOf(game).givenTurns + row)
  if (row > 0 && turns.length === game.turns.length) return
  const source = { kind: 'retry', givenTurns: turns.length } as const
  const retry = deal({ player, mode, bound, chooser, turns, source }, context)
  context.router.show({ detour: { screen: mode, page: { kind: 'retry' } } })
  slots.showUnsaved(retry, [{ kind: 'retry', possible: sizeOf(positionOf(retry).possible) }])
}
