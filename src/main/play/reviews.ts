import type { HandlersOf } from '../../shared/calls'
import type { PLAY_CALLS } from '../../shared/play-calls'
import { reviewOf } from '../coach/game-questions'
import type { AskCoach } from '../coach/questions'
import { chooserOf, isPlayable } from '../engine/choosers'
import { parseSetCode } from '../engine/codes'
import { isInProgress, positionOf, type Game } from '../engine/game'
import { gameView } from '../engine/game-view'
import { gameOf, type GameRecord } from '../engine/record'
import type { Players } from '../players'
import type { GameStore } from '../storage/game-store'
import type { Retry } from './retry'
import type { Slots } from './slots'

/** Looking back at a finished game, whether it is still on screen or only in the records. */
export function reviewHandlers(
  slots: Slots,
  games: GameStore,
  players: Players,
  retry: Retry,
  coach: AskCoach,
): Pick<HandlersOf<typeof PLAY_CALLS>, 'review' | 'retry' | 'perfectPlay'> {
  async function finishedGame(id: string): Promise<(Game & Pick<GameRecord, 'repeatOf'>) | null> {
    const player = players.current.id
    const shown = slots.holding(player, id)?.game
    if (shown) return isInProgress(shown) ? null : shown
    const record = await games.find(player, id)
    return record ? { ...record, ...gameOf(record) } : null
  }

  return {
    async review(id) {
      const game = await finishedGame(id)
      if (!game) return null
      const { attempts } = games.summary(game.player)
      const isHeld = waitsForLastGame(game, attempts)
      return { game: gameView(game, attempts), review: isHeld ? null : await reviewOf(coach, game), isHeld }
    },
    async retry({ game: id, row }) {
      const game = await finishedGame(id)
      if (game) retry.open(game, row)
    },
    async perfectPlay({ mode, bound, chooser }) {
      const setup = { mode, bound, chooser, turns: [] }
      if (!isPlayable(setup)) return null
      const { mean, par } = await coach('perfectPlay', positionOf(setup))
      // A chooser who settles on no number holds even perfect play to par.
      return { mean: chooserOf(setup).fixesNumber ? mean : par, par }
    },
  }
}

/** A set that is a test must not teach its answer, by way of Statistics either. */
function waitsForLastGame({ source }: Game, attempts: readonly GameRecord[]): boolean {
  if (source.kind !== 'set') return false
  const set = parseSetCode(source.code)
  const isLast = ({ source: other }: GameRecord): boolean =>
    other.kind === 'set' && other.run === source.run && other.index + 1 === set?.games
  return set?.holdsFeedback === true && !attempts.some(isLast)
}
