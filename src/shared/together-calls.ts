/** The set-up of a match, and the calls that play it. */
import * as v from 'valibot'
import { action, index, text } from './calls'
import { MAX_NAME_LENGTH } from './limits'
import type { TypedNumber } from './typed-number'
import type { Turn } from './vocabulary'

export const MATCH_GAMES = ['find', 'bomb'] as const
export const ANIMALS = ['cat', 'rabbit', 'turtle', 'fish', 'bird', 'dog', 'squirrel', 'panda'] as const
/** A person, or the computer with one of its strategies. */
export const GUESSERS = ['person', 'counts', 'random', 'halves'] as const
export const FEWEST_SEATS = 2
export const MOST_SEATS = 6
export const POINTS_TO_WIN = 3

const bound = v.pipe(index, v.minValue(10), v.maxValue(1000))

const seat = v.strictObject({
  animal: v.picklist(ANIMALS),
  /** Empty for the animal's name, in whichever language is in use. */
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  guesser: v.picklist(GUESSERS),
  bound,
})
export type Seat = v.InferOutput<typeof seat>

export const MATCH_SETUP = v.strictObject({
  game: v.picklist(MATCH_GAMES),
  seats: v.pipe(v.array(seat), v.minLength(FEWEST_SEATS), v.maxLength(MOST_SEATS)),
  /** Only Find it first uses this, and each seat's bound. */
  peopleHide: v.boolean(),
  bombBound: bound,
})
export type MatchSetup = v.InferOutput<typeof MATCH_SETUP>

/** Why a number did not count. `by` is the miss that rules it out. */
export type RefusedNumber =
  Exclude<TypedNumber, { kind: 'number' }> | { kind: 'ruled-out'; guess: number; by: Turn }

/** The `step` of the view that a call answers. A call for any other step does nothing. */
const step = text
const typedAtStep = v.strictObject({ step, text })

export const TOGETHER_CALLS = {
  startMatch: action()(MATCH_SETUP),
  /** False if it is not a number within the bound. */
  hideNumber: action<boolean>()(typedAtStep),
  guessInMatch: action<RefusedNumber | null>()(typedAtStep),
  playComputerTurn: action()(step),
  /** After the last round, it starts a rematch. */
  nextRound: action()(step),
  endMatch: action()(step),
}
