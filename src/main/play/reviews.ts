import type { HandlersOf } from '../../shared/calls'
import type { PLAY_CALLS } from '../../shared/play-calls'
import { reviewOf } from '../coach/game-questions'
import { chooserOf, isPlayable } from '../engine/choosers'
import { isInProgress, positionOf, type Game } from '../engine/game'
import { gameView } from '../engine/game-view'
import { isFeedbackHeld } from '../engine/held'
import { gameOf, type GameRecord } from '../engine/record'
import type { FeatureContext } from '../feature'
import type { Retry } from './retry'
import type { Slots } from './slots'

/** Reviews and retries a finished game, whether it is still on screen or only in the records. */
export function reviewHandlers(
  slots: Slots,
  retry: Retry,
  { profile: { games }, players, coach }: FeatureContext,
): Pick<HandlersOf<typeof PLAY_CALLS>, 'review' | 'retry' | 'perfectPlay'> {
  function finishedGame(id: string): (Game & Pick<GameRecord, 'repeatOf'>) | null {
    const player = players.current.id
    const shown = slots.ofGame(player, id)?.game
    if (shown) return isInProgress(shown) ? null : shown
    const record = games.find(player, id)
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
      if (game && !isFeedbackHeld(game, games.summary(game.player).attempts)) retry.open(game, row)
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
