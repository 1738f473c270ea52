/** What Practise keeps for each player. */
import * as v from 'valibot'
import { CHOOSERS, MODES } from '../../shared/vocabulary'
import { isPlayable } from '../engine/choosers'
import { positionOf, type Game } from '../engine/game'
import type { Collection, CollectionSpec } from '../storage/collection'
import { date, id, positive, time, turns, withoutFlaw } from '../storage/fields'

/** A game, up to the guess that is to be practised. */
export type Drill = Pick<Game, 'mode' | 'bound' | 'chooser' | 'turns'>

/** The last go at a drill. */
export interface Attempt extends Drill {
  player: string
  at: number
  /** The local date, or null if it was solved. */
  missedOn: string | null
}

/** Two games that reached the same position make the same drill. */
export function drillKey(drill: Drill): string {
  return JSON.stringify([drill.chooser, positionOf(drill)])
}

export const ATTEMPTS: CollectionSpec<Attempt> = {
  name: 'practice',
  schema: withoutFlaw<Attempt>(
    v.object({
      player: id,
      mode: v.picklist(MODES),
      bound: positive,
      chooser: v.picklist(CHOOSERS),
      turns,
      at: time,
      missedOn: v.nullable(date),
    }),
    (attempt) =>
      !isPlayable(attempt) ? 'bound' : positionOf(attempt).possible.length === 0 ? 'replies' : null,
  ),
  keyOf: (attempt) => `${attempt.player} ${drillKey(attempt)}`,
  combine: (ours, theirs) => (theirs.at > ours.at ? theirs : ours),
}

export function attemptsOf(attempts: Collection<Attempt>, player: string): Attempt[] {
  return attempts.all.filter((attempt) => attempt.player === player)
}
