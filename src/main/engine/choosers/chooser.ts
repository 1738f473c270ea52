import type { Measure, Reply, Turn } from '../../../shared/vocabulary'
import type { Chance } from '../chance'
import type { Position } from '../position'

/** What a chooser decides at the deal, and keeps from the player. */
export interface Hidden {
  /** Null for as long as the chooser has not had to settle on a number. */
  secret: number | null
  /** The index of the turn whose reply is to be false. */
  lieAt: number | null
}

/** The game so far, as a chooser sees it. */
export interface Situation {
  position: Position
  turns: readonly Turn[]
}

export interface ChooserTools {
  chance: Chance
  coach: (question: 'hardestReplies', position: Position, guess: number) => Promise<Reply[]>
}

export interface Chooser {
  /** What the coach keeps small against it. */
  measure: Measure
  fixesNumber: boolean
  mayLie: boolean
  maxBound: number
  hide: (situation: Situation, chance: Chance) => Hidden
  reply: (situation: Situation & Hidden, guess: number, tools: ChooserTools) => Reply | Promise<Reply>
}

export function secretIn({ secret }: Hidden): number {
  if (secret === null) throw new Error('The chooser has not fixed a number')
  return secret
}
