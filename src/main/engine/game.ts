import type { Measure, Mode, Origin, Outcome, Turn } from '../../shared/vocabulary'
import { drawNumber, type Chance } from './chance'
import { positionAfter, type Position } from './position'
import { allowanceOf, isCoached, RULES_OF_MODE } from './rules'

/** A game is a value: a move returns a new one, and the count and outcome are derived. */
export interface Game {
  id: string
  player: string
  mode: Mode
  bound: number
  origin: Origin
  /** Null for as long as the Devious chooser has not had to settle on a number. */
  secret: number | null
  turns: readonly Turn[]
  hinted: boolean
  gaveUp: boolean
  startedAt: number
  /** The name that Higher/Lower greeted. */
  greeted?: string
}

export function outcomeOf(game: Game): Outcome | null {
  if (game.turns.at(-1)?.reply === 'correct') return 'won'
  if (game.turns.length === allowanceOf(game)) return 'lost'
  return game.gaveUp ? 'given-up' : null
}

export function isInProgress(game: Game | null): game is Game {
  return game !== null && outcomeOf(game) === null
}

/** A game that nobody has guessed in is nothing to lose, unless someone chose its number. */
export function isWorthKeeping(game: Game | null): boolean {
  return isInProgress(game) && (game.turns.length > 0 || game.origin.kind === 'code')
}

export function positionOf(game: Game): Position {
  return positionAfter(RULES_OF_MODE[game.mode], game.bound, game.turns)
}

export function isDevious({ origin }: Pick<Game, 'origin'>): boolean {
  return origin.kind === 'devious' || (origin.kind === 'retry' && origin.devious)
}

export function measureOf(game: Game): Measure {
  return isDevious(game) ? 'worst-case' : 'average'
}

export function isOnLastGuess(game: Game): boolean {
  return game.turns.length + 1 === allowanceOf(game)
}

export function allowsSeeingPossible({ origin }: Pick<Game, 'origin'>): boolean {
  return origin.kind !== 'code' || origin.help
}

export function allowsHelp(game: Pick<Game, 'origin'>): boolean {
  return allowsSeeingPossible(game) && game.origin.kind !== 'daily'
}

export function allowsHints(game: Pick<Game, 'mode' | 'bound' | 'origin'>): boolean {
  return allowsHelp(game) && isCoached(game)
}

/** Giving up a daily game untouched would show its number and leave the attempt unspent. */
export function allowsGivingUp(game: Game): boolean {
  return game.origin.kind !== 'daily' || game.turns.length > 0
}

export function playTurn(game: Game, turn: Turn, chance: Chance): Game {
  return isInProgress(game) ? settleSecret({ ...game, turns: [...game.turns, turn] }, chance) : game
}

export function giveUp(game: Game, chance: Chance): Game {
  return isInProgress(game) ? settleSecret({ ...game, gaveUp: true }, chance) : game
}

/** A finished game has a number to reveal, and it fits every reply. */
function settleSecret(game: Game, chance: Chance): Game {
  if (game.secret !== null || outcomeOf(game) === null) return game
  return { ...game, secret: drawNumber(positionOf(game).possible, chance) }
}
