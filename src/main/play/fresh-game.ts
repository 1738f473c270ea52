import { MODE_FACTS } from '../../shared/modes'
import type { Announcement } from '../../shared/views/play'
import type { Mode } from '../../shared/vocabulary'
import { chooserOf, isPlayable } from '../engine/choosers'
import { deal, type Game } from '../engine/game'
import type { FeatureContext } from '../feature'
import { startOf } from './announcements'
import { addressOfMode } from './slots'

/** Deals the game that the player's settings ask for. If the chooser cannot play that bound, Fair does. */
export function dealFresh(mode: Mode, context: FeatureContext): { game: Game; opening: Announcement[] } {
  const { players } = context
  const { bounds, boundSetting, chooserSetting } = MODE_FACTS[mode]
  const bound = boundSetting ? players.preferences[boundSetting] : bounds[1]
  const wanted = chooserSetting ? players.preferences[chooserSetting] : 'fair'
  const chooser = isPlayable({ mode, bound, chooser: wanted }) ? wanted : 'fair'

  const game = deal({ ...addressOfMode(players.current.id, mode), bound, chooser }, context)
  const opening = startOf(game)
  const { maxBound } = chooserOf({ chooser: wanted })
  if (chooser !== wanted) opening.push({ kind: 'chooser-unavailable', chooser: wanted, maxBound })
  return { game, opening }
}
