import { MODE_FACTS } from '../../shared/modes'
import type { Announcement } from '../../shared/views/play'
import type { Mode } from '../../shared/vocabulary'
import { chooserOf, isPlayable } from '../engine/choosers'
import { deal, type DealTools, type Game } from '../engine/game'
import type { Players } from '../players'
import { startOf } from './announcements'
import { placeOfMode } from './slots'

export type DealFresh = (mode: Mode) => { game: Game; opening: Announcement[] }

/** Deals the game that the player's settings ask for. A chooser who cannot play that bound stands aside. */
export function freshDealer(players: Players, tools: DealTools): DealFresh {
  return (mode) => {
    const { bounds, boundSetting, chooserSetting } = MODE_FACTS[mode]
    const bound = boundSetting ? players.preferences[boundSetting] : bounds[1]
    const wanted = chooserSetting ? players.preferences[chooserSetting] : 'fair'
    const chooser = isPlayable({ mode, bound, chooser: wanted }) ? wanted : 'fair'

    const game = deal({ ...placeOfMode(players.current.id, mode), bound, chooser }, tools)
    const opening = startOf(game)
    if (chooser !== wanted) {
      opening.push({
        kind: 'chooser-unavailable',
        chooser: wanted,
        maxBound: chooserOf({ chooser: wanted }).maxBound,
      })
    }
    return { game, opening }
  }
}
