/** How games begin. */
import { BOUND_LIMITS } from '../../shared/limits'
import type { Settings } from '../../shared/settings'
import type { Mode } from '../../shared/vocabulary'
import { drawNumber } from '../engine/chance'
import type { Game } from '../engine/game'
import { isCoached } from '../engine/rules'
import type { Context } from './context'

export type Setup = Pick<Game, 'mode' | 'bound' | 'origin' | 'secret'>

export function deal(context: Context, setup: Setup): Game {
  return {
    id: context.newId(),
    player: context.roster.current.id,
    ...setup,
    turns: [],
    hinted: false,
    gaveUp: false,
    startedAt: context.now(),
  }
}

export function optionsFor(settings: Settings, mode: Mode): { bound: number; devious: boolean } {
  switch (mode) {
    case 'hilo':
      return { bound: settings.hiloBound, devious: settings.hiloDevious }
    case 'hot-cold':
      return { bound: settings.hotColdBound, devious: settings.hotColdDevious }
    case 'higher-lower':
      return { bound: BOUND_LIMITS[mode][1], devious: false }
  }
}

/** The game that the settings ask for. The Devious chooser needs the coach, so it plays only where that does. */
export function freshGame(context: Context, mode: Mode): Game {
  const { bound, devious } = optionsFor(context.settings.current, mode)
  return devious && isCoached({ mode, bound })
    ? deal(context, { mode, bound, origin: { kind: 'devious' }, secret: null })
    : deal(context, {
        mode,
        bound,
        origin: { kind: 'ordinary' },
        secret: drawNumber([[1, bound]], context.chance),
      })
}
