import { describe, expect, test } from 'vitest'
import { evidenceOf } from '../../renderer/words/strategy'
import type { StrategyKind } from '../../shared/views/coach'
import type { Turn } from '../../shared/vocabulary'
import type { Chance } from '../engine/chance'
import { replyTo } from '../engine/rules'
import { seededChance, upTo } from '../testing/chance'
import { strategyOf, type SeenGame } from './strategy'

interface Sight {
  least: number
  greatest: number
  bound: number
  chance: Chance
}
type Pupil = (sight: Sight) => number

const middle: Pupil = ({ least, greatest }) => Math.floor((least + greatest) / 2)
const anyPossible: Pupil = ({ least, greatest, chance }) => least + chance(greatest - least + 1)

const roundMiddle: Pupil = (sight) => {
  const size = sight.greatest - sight.least + 1
  const unit = size >= 30 ? 10 : size >= 12 ? 5 : 1
  return Math.round(middle(sight) / unit) * unit
}

/** Anywhere from 30% to 70% of the way along. */
const sloppyMiddle: Pupil = ({ least, greatest, chance }) =>
  Math.round(least + ((greatest - least) * (30 + chance(41))) / 100)

const tensThenOnes: Pupil = ({ least, greatest, bound }) =>
  greatest === bound && least + 9 <= bound ? least + 9 : least

const PUPILS: [string, StrategyKind, Pupil][] = [
  ['halves exactly', 'halves', middle],
  ['halves to round numbers', 'halves', roundMiddle],
  ['halves sloppily', 'halves', sloppyMiddle],
  ['counts up', 'steps', ({ least }) => least],
  ['counts down', 'steps', ({ greatest }) => greatest],
  ['counts by tens, then ones', 'steps', tensThenOnes],
  ['guesses inside the range', 'inside', anyPossible],
  [
    'ignores most replies',
    'ignores',
    (sight) => (sight.chance(10) < 7 ? 1 + sight.chance(sight.bound) : anyPossible(sight)),
  ],
]

function play(pupil: Pupil, bound: number, chance: Chance): SeenGame {
  const secret = 1 + chance(bound)
  const sight = { least: 1, greatest: bound, bound, chance }
  const turns: Turn[] = []
  while (turns.at(-1)?.reply !== 'correct' && turns.length < 100) {
    const guess = pupil(sight)
    turns.push({ guess, reply: replyTo('high-low', guess, secret) })
    if (guess < secret) sight.least = Math.max(sight.least, guess + 1)
    else sight.greatest = Math.min(sight.greatest, guess - 1)
  }
  return { bound, turns }
}

const gameOf = (secret: number, guesses: number[]): SeenGame => ({
  bound: 100,
  turns: guesses.map((guess) => ({ guess, reply: replyTo('high-low', guess, secret) })),
})

describe.each(PUPILS)('a simulated pupil who %s', (_name, kind, pupil) => {
  function shares(pupils: number, games: number, bound: number) {
    const chance = seededChance(games)
    const kinds = upTo(pupils).map(() => strategyOf(upTo(games).map(() => play(pupil, bound, chance))).kind)
    const share = (wanted: StrategyKind) => kinds.filter((each) => each === wanted).length / pupils
    return { right: share(kind), wrong: 1 - share(kind) - share('too-few') }
  }

  test('is named after three games at 1–100', () => {
    const { right, wrong } = shares(1000, 3, 100)
    expect(right).toBeGreaterThanOrEqual(0.95)
    expect(wrong).toBeLessThanOrEqual(0.01)
  })

  test('is seldom misnamed after one game', () => {
    expect(shares(1000, 1, 100).wrong).toBeLessThanOrEqual(0.02)
  })

  test('is named at a bound of a billion too', () => {
    expect(shares(40, 3, 1_000_000_000).right).toBeGreaterThanOrEqual(0.95)
  })
})

test('no guess, or a lucky first one, tells nothing', () => {
  expect([[], [gameOf(50, [50])], [gameOf(1, [1])]].map((games) => strategyOf(games).kind)).toEqual([
    'too-few',
    'too-few',
    'too-few',
  ])
})

test('one slip of the finger does not hide a halver', () => {
  const strategy = strategyOf([
    gameOf(73, [50, 75, 6, 62, 68, 71, 73]),
    gameOf(20, [50, 25, 12, 18, 21, 19, 20]),
  ])
  expect(strategy).toMatchObject({ kind: 'halves', guesses: 14, ruledOut: 1 })
  expect(evidenceOf(strategy)).toBe('Near the middle 13 times in 14')
})

test.each([
  [gameOf(43, [10, 20, 30, 40, 50, 41, 42, 43]), 'The next number or the same step 7 times in 8'],
  [gameOf(43, [60, 80, 20, 95, 7, 70, 12, 43]), 'A number already ruled out 5 times in 8'],
  [
    gameOf(43, [20, 27, 91, 50, 29, 47, 32, 45, 35, 37, 43]),
    'Inside the range 11 times in 11, near the middle 1',
  ],
  [gameOf(43, [30, 43]), 'No clear pattern in 2 guesses'],
])('the evidence counts the guesses: %#', (game, evidence) => {
  expect(evidenceOf(strategyOf([game]))).toBe(evidence)
})
