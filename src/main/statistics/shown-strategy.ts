import { MODE_FACTS } from '../../shared/modes'
import type { Strategy } from '../../shared/views/coach'
import { strategyOf } from '../coach/strategy'
import { chooserOf } from '../engine/choosers'
import type { Game } from '../engine/game'
import type { GameRecord } from '../engine/record'

export function showsStrategy(setup: Pick<Game, 'mode' | 'chooser'>): boolean {
  return MODE_FACTS[setup.mode].rules === 'high-low' && !chooserOf(setup).mayLie
}

/** Guesses from the first hint on are not the player's own. */
export function strategyShownBy(records: readonly GameRecord[]): Strategy {
  return strategyOf(
    records.map(({ bound, turns, firstHint }) => ({ bound, turns: turns.slice(0, firstHint ?? undefined) })),
  )
}
