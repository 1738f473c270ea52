import { MODE_FACTS } from '../../shared/modes'
import type { ChooserId, Mode, Outcome, Source, Turn } from '../../shared/vocabulary'
import { drawNumber, type Chance } from './chance'
import { chooserOf, type ChooserTools, type Hidden } from './choosers'
import { positionAfter, type Position } from './position'
import { allowanceOf } from './rules'
import { policyOf } from './sources'

/** A game has three independent parts: its mode gives the rules, its chooser the replies, and its source the rest. */
export interface Setup {
  player: string
  mode: Mode
  bound: number
  chooser: ChooserId
  source: Source
}

/** A game is a value: a move returns a new one, and the count and outcome are derived. */
export interface Game extends Setup, Hidden {
  id: string
  turns: readonly Turn[]
  /** How many turns had been played when the first hint was taken, or null if none was. */
  firstHint: number | null
  gaveUp: boolean
  startedAt: number
  /** The name that a conversation greeted, and the player who had that name then, if any did. */
  greeted?: string
  greetedPlayer?: string
  /** The ID of the game that New Game ended for this one. */
  replaces?: string
}

/** The chooser decides what is hidden, unless that is given. */
export interface Deal extends Setup {
  hidden?: Hidden
  turns?: readonly Turn[]
}

export interface DealTools {
  chance: Chance
  newId: () => string
  now: () => number
}

export function deal({ hidden, turns = [], ...setup }: Deal, { chance, newId, now }: DealTools): Game {
  const { secret, lieAt } =
    hidden ?? chooserOf(setup).hide({ position: positionOf({ ...setup, turns }), turns }, chance)
  return { id: newId(), ...setup, secret, lieAt, turns, firstHint: null, gaveUp: false, startedAt: now() }
}

export async function playGuess(game: Game, guess: number, tools: ChooserTools): Promise<Game> {
  if (outcomeOf(game) !== null) return game
  const reply = await chooserOf(game).reply({ ...game, position: positionOf(game) }, guess, tools)
  return settleSecret({ ...game, turns: [...game.turns, { guess, reply }] }, tools.chance)
}

export function giveUp(game: Game, chance: Chance): Game {
  return isInProgress(game) ? settleSecret({ ...game, gaveUp: true }, chance) : game
}

export function takeHint(game: Game): Game {
  return { ...game, firstHint: game.firstHint ?? game.turns.length }
}

export function outcomeOf(game: Pick<Game, 'mode' | 'bound' | 'turns' | 'gaveUp'>): Outcome | null {
  if (game.turns.at(-1)?.reply === 'correct') return 'won'
  if (game.turns.length === allowanceOf(game)) return 'lost'
  return game.gaveUp ? 'given-up' : null
}

export function isInProgress(game: Game | null): game is Game {
  return game !== null && outcomeOf(game) === null
}

/** Whether replacing a game would lose something: it is in progress, and has a guess or was picked by somebody. */
export function isWorthKeeping(game: Game | null): boolean {
  return isInProgress(game) && (game.turns.length > 0 || policyOf(game).isPicked)
}

export function canGiveUp(game: Game): boolean {
  return (
    isInProgress(game) && (policyOf(game).givingUp !== 'after-a-guess-and-asking' || game.turns.length > 0)
  )
}

export function positionOf(game: Pick<Game, 'mode' | 'bound' | 'chooser' | 'turns'>): Position {
  return positionAfter(MODE_FACTS[game.mode].rules, game.bound, game.turns, chooserOf(game).mayLie)
}

/** The key of a game's slot. A player has one game at a time under each. */
export function slotKeyOf(game: Pick<Game, 'player' | 'mode' | 'source'>): string {
  const { slot } = policyOf(game)
  return `${game.player} ${slot ? `${slot.id} ${slot.name}` : game.mode}`
}

/** Gives a finished game with no number one that fits every reply. */
function settleSecret(game: Game, chance: Chance): Game {
  if (game.secret !== null || outcomeOf(game) === null) return game
  return { ...game, secret: drawNumber(positionOf(game).possible, chance) }
}
