import { MODE_FACTS } from '../../shared/modes'
import type { Outcome } from '../../shared/vocabulary'
import { outcomeOf, type Game } from './game'
import { RULES } from './rules'
import { policyOf } from './sources'

/** The coach's verdict, kept so that statistics need not solve every game again. */
export interface Marks {
  /** The `marksVersion` of the rule set that made them. Backups know it by this name. */
  grading: number
  skill: number | null
  /** The first letter of each guess's grade. */
  grades: string
}

/** What a game and its record have in common. */
type Lasting = Omit<Game, 'secret' | 'gaveUp' | 'greeted' | 'greetedPlayer' | 'replaces'>

/** A finished game. */
export interface GameRecord extends Lasting {
  secret: number
  outcome: Outcome
  endedAt: number
  marks: Marks | null
  /** True if it was given up by starting another game, which does not show its number. */
  dropped?: true
  /** The ID of a game that began as this one did, and whose ending on another computer counts. */
  repeatOf?: string
}

/** The record that a game leaves, if it leaves one. Where attempts are counted, seeing the number is one. */
export function recordOf(game: Game, endedAt: number): GameRecord | null {
  const { secret, turns } = game
  const { isStored, attempt, atEnd } = policyOf(game)
  const outcome = outcomeOf(game)
  if (outcome === null || secret === null || !isStored || (turns.length === 0 && attempt === null))
    return null
  const source = atEnd?.(endedAt) ?? game.source
  return { ...lastingIn(game), source, secret, outcome, endedAt, marks: null }
}

/** Sorts two endings of one game, the one that counts first: a played one before a dropped one, and then the earlier. */
export function byPrecedence(one: GameRecord, other: GameRecord): number {
  return Number(one.dropped ?? false) - Number(other.dropped ?? false) || one.endedAt - other.endedAt
}

export function gameOf(record: GameRecord): Game {
  return { ...lastingIn(record), secret: record.secret, gaveUp: record.outcome === 'given-up' }
}

function lastingIn(game: Lasting): Lasting {
  const { id, player, mode, bound, chooser, source, lieAt, turns, firstHint, startedAt } = game
  return { id, player, mode, bound, chooser, source, lieAt, turns, firstHint, startedAt }
}

export function marksVersionOf({ mode }: Pick<Game, 'mode'>): number {
  return RULES[MODE_FACTS[mode].rules].marksVersion
}

export function needsMarks(record: GameRecord): boolean {
  return record.turns.length > 0 && (record.marks?.grading ?? 0) < marksVersionOf(record)
}
