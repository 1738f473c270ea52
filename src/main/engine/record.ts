import type { Mode, Origin, Outcome } from '../../shared/vocabulary'
import { DAILY_SETUP, dailyNumber } from './daily'
import { allowsHints, outcomeOf, positionOf, type Game } from './game'
import { allowanceOf, hasValidBound, isCoached, replyTo, RULES_OF_MODE } from './rules'
import { contains } from '../../shared/spans'

export type RecordedOrigin = Exclude<Origin, { kind: 'retry' }>

/** The coach's verdict, kept so that statistics need not solve every game again. */
export interface Marks {
  skill: number | null
  /** The first letter of each guess's grade. */
  grades: string
}

/** A finished game. Its replies follow from the secret. */
export interface GameRecord {
  id: string
  player: string
  mode: Mode
  bound: number
  origin: RecordedOrigin
  secret: number
  guesses: number[]
  outcome: Outcome
  hinted: boolean
  startedAt: number
  endedAt: number
  marks: Marks | null
}

/** The record that a game leaves, if it leaves one. */
export function recordOf(game: Game, endedAt: number): GameRecord | null {
  const { id, player, mode, bound, origin, secret, hinted, startedAt } = game
  const outcome = outcomeOf(game)
  if (outcome === null || secret === null || origin.kind === 'retry' || game.turns.length === 0) return null
  const guesses = game.turns.map(({ guess }) => guess)
  return {
    id,
    player,
    mode,
    bound,
    origin,
    secret,
    guesses,
    outcome,
    hinted,
    startedAt,
    endedAt,
    marks: null,
  }
}

export function replay(record: GameRecord): Game {
  const { id, player, mode, bound, origin, secret, hinted, startedAt } = record
  const turns = record.guesses.map((guess) => ({ guess, reply: replyTo(RULES_OF_MODE[mode], guess, secret) }))
  return {
    id,
    player,
    mode,
    bound,
    origin,
    secret,
    turns,
    hinted,
    startedAt,
    gaveUp: record.outcome === 'given-up',
  }
}

/** Why no game could have left this record, or null if one could. */
export function flawInRecord(record: GameRecord): string | null {
  const { bound, secret, guesses, marks } = record
  const allowance = allowanceOf(record) ?? Infinity
  const hit = guesses.indexOf(secret)
  const outcome: Outcome = hit >= 0 ? 'won' : guesses.length === allowance ? 'lost' : 'given-up'

  const flaw = flawInSetup(record)
  if (flaw) return flaw
  if (secret > bound) return 'its number is out of bounds'
  if (guesses.length === 0) return 'it has no guess'
  if (guesses.some((guess) => guess > bound)) return 'a guess is out of bounds'
  if (guesses.length > allowance) return 'it has more guesses than the game allows'
  if (hit >= 0 && hit < guesses.length - 1) return 'it goes on after the winning guess'
  if (record.outcome !== outcome) return 'its outcome does not fit its guesses'
  if (marks && marks.grades.length !== guesses.length) return 'its grades do not fit its guesses'
  if (typeof marks?.skill === 'number' && (record.hinted || outcome === 'given-up'))
    return 'it cannot have a skill'
  return null
}

/** Why this cannot be a game in progress, or null if it can. */
export function flawInUnfinished(game: Game): string | null {
  const { possible } = positionOf(game)
  const flaw = flawInSetup(game)
  if (flaw) return flaw
  if (game.turns.some(({ guess }) => guess > game.bound)) return 'a guess is out of bounds'
  if (game.turns.some(({ reply }) => reply === 'correct')) return 'it is already won'
  if (game.turns.length >= (allowanceOf(game) ?? Infinity)) return 'it has no guess left'
  if ((game.secret === null) !== (game.origin.kind === 'devious'))
    return 'its number does not fit its chooser'
  const fits = game.secret === null ? possible.length > 0 : contains(possible, game.secret)
  return fits ? null : 'its replies do not fit its number'
}

function flawInSetup(game: Game | GameRecord): string | null {
  const { origin } = game
  if (!isPlayable(game)) return 'its game cannot have that upper bound'
  if (game.hinted && !allowsHints(game)) return 'its game has no hints'
  if (origin.kind === 'daily' && game.secret !== dailyNumber(origin.date))
    return 'its number is not the one for its date'
  return null
}

function isPlayable(game: Pick<Game, 'mode' | 'bound' | 'origin'>): boolean {
  if (game.origin.kind === 'daily') return game.mode === DAILY_SETUP.mode && game.bound === DAILY_SETUP.bound
  if (game.origin.kind === 'devious' && (game.mode === 'higher-lower' || !isCoached(game))) return false
  return hasValidBound(game)
}
