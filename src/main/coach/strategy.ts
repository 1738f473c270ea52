/** Tells how someone plays high/low, by asking which of four models of a player makes their guesses likeliest. */
import { extentOf } from '../../shared/spans'
import type { Strategy, StrategyKind } from '../../shared/views/coach'
import type { Turn } from '../../shared/vocabulary'
import { advance, positionAfter } from '../engine/position'

export interface SeenGame {
  bound: number
  /** Only those before a first hint, and none against the Liar. */
  turns: readonly Turn[]
}

/** A guess, with what the player knew when making it. */
interface Choice {
  guess: number
  bound: number
  least: number
  size: number
  /** Where counting would lead: either end of what is possible, or the same step again. */
  steps: number[]
}

/** The share of the belief that a model must hold to be named. */
const CERTAINTY = 0.95
/** How far a halver strays from the middle: a standard deviation, as a share of what is possible. */
const SPREAD = 0.11
/** How often any player types a number from anywhere, so that one slip decides nothing. */
const SLIP = 0.02

/** How likely each kind of player is to make a choice. */
const MODELS: [StrategyKind, (choice: Choice) => number][] = [
  ['halves', (choice) => 0.92 * aroundMiddle(choice) + 0.08 * inside(choice)],
  ['steps', (choice) => 0.8 * stepping(choice) + 0.2 * inside(choice)],
  ['inside', inside],
  ['ignores', (choice) => 0.5 * inside(choice) + 0.5 / choice.bound],
]

export function strategyOf(games: readonly SeenGame[]): Strategy {
  const choices = games.flatMap(choicesIn)
  const count = (test: (choice: Choice) => boolean): number => choices.filter(test).length
  return {
    kind: likeliestKind(choices),
    guesses: choices.length,
    nearMiddle: count(isNearMiddle),
    stepped: count((choice) => stepping(choice) > 0),
    ruledOut: count((choice) => inside(choice) === 0),
  }
}

function likeliestKind(choices: Choice[]): StrategyKind {
  // Logarithms, because a product of many likelihoods is too small for a float.
  const fits = MODELS.map(([kind, model]) => ({
    kind,
    fit: choices.reduce((sum, choice) => sum + Math.log((1 - SLIP) * model(choice) + SLIP / choice.bound), 0),
  }))
  const belief = (fit: number): number => 1 / fits.reduce((sum, other) => sum + Math.exp(other.fit - fit), 0)
  return fits.find(({ fit }) => belief(fit) >= CERTAINTY)?.kind ?? 'too-few'
}

function choicesIn({ bound, turns }: SeenGame): Choice[] {
  let position = positionAfter('high-low', bound)
  let [previous, step] = [0, 0]
  return turns.map((turn) => {
    const { guess } = turn
    const [least, greatest] = extentOf(position.possible)
    const steps = [...new Set([least, greatest, previous + step])].filter(
      (each) => least <= each && each <= greatest,
    )
    position = advance(position, turn)
    step = guess - previous
    previous = guess
    return { guess, bound, least, size: greatest - least + 1, steps }
  })
}

function inside({ guess, least, size }: Choice): number {
  return least <= guess && guess < least + size ? 1 / size : 0
}

function stepping({ guess, steps }: Choice): number {
  return steps.includes(guess) ? 1 / steps.length : 0
}

/** A bell curve over the possible numbers. */
function aroundMiddle(choice: Choice): number {
  const { guess, least, size } = choice
  if (inside(choice) === 0) return 0
  const height = (index: number): number => Math.exp(-0.5 * (offMiddle(index, size) / (SPREAD * size)) ** 2)
  // From a dozen numbers on, the heights add up to the area under the curve.
  const area =
    size < 12
      ? Array.from({ length: size }, (_, index) => height(index)).reduce((sum, each) => sum + each)
      : SPREAD * size * Math.sqrt(2 * Math.PI)
  return height(guess - least) / area
}

/** In the middle third, or as near the middle as a whole number can be. */
function isNearMiddle({ guess, least, size }: Choice): boolean {
  return offMiddle(guess - least, size) <= Math.max(0.5, size / 6)
}

function offMiddle(index: number, size: number): number {
  return Math.abs(index - (size - 1) / 2)
}
