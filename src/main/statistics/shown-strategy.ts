import { MODE_FACTS } from '../../shared/modes'
import type { Strategy } from '../../shared/views/coach'
import { strategyOf } from '../coach/strategy'
import { chooserOf } from '../engine/choosers'
import type { Game } from '../engine/game'
import type { GameRecord } from '../engine/record'

/** Whether the coach can name a strategy in such a game. */
export function showsStrategy(setup: Pick<Game, 'mode' | 'chooser'>): boolean {
  return MODE_FACTS[setup.mode].rules === 'high-low' && !chooserOf(setup).mayLie
}

/** The strategy that some games show, leaving out each game's guesses from its first hint on. */
export function strategyShownBy(records: readonly GameRecord[]): Strategy {
  return strategyOf(
    records.map(({ bound, turns, firstHint }) => ({ bound, turns: turns.slice(0, firstHint ?? undefined) })),
  )
}
