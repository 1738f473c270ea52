/** What Practise stores for each player. */
import * as v from 'valibot'
import { CHOOSERS, MODES } from '../../../shared/vocabulary'
import { isPlayable } from '../../engine/choosers'
import { positionOf, type Game } from '../../engine/game'
import type { CollectionSpec } from '../../storage/collection'
import { date, id, positive, time, turns, withoutFlaw } from '../../storage/fields'
import type { Tools } from '../scene'

/** A game, up to the guess that is to be practised. */
export type Drill = Pick<Game, 'mode' | 'bound' | 'chooser' | 'turns'>

/** How the player last answered a drill. */
export interface DrillResult extends Drill {
  player: string
  at: number
  /** The local date, or null if it was solved. */
  missedOn: string | null
}

/** Identifies a drill by its position, so that two games that reached the same one make one drill. */
export function drillKey(drill: Drill): string {
  return JSON.stringify([drill.chooser, positionOf(drill)])
}

export const DRILL_RESULTS: CollectionSpec<DrillResult> = {
  name: 'practice',
  schema: withoutFlaw<DrillResult>(
    v.object({
      player: id,
      mode: v.picklist(MODES),
      bound: positive,
      chooser: v.picklist(CHOOSERS),
      turns,
      at: time,
      missedOn: v.nullable(date),
    }),
    (result) => (!isPlayable(result) ? 'bound' : positionOf(result).possible.length === 0 ? 'replies' : null),
  ),
  keyOf: (result) => `${result.player} ${drillKey(result)}`,
  combine: (ours, theirs) => (theirs.at > ours.at ? theirs : ours),
}

export function resultsOf({ profile, player }: Tools): DrillResult[] {
  return profile.collection(DRILL_RESULTS).all.filter((result) => result.player === player)
}
