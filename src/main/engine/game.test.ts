import fc from 'fast-check'
import { expect, test } from 'vitest'
import { seededChance, upTo } from '../testing/chance'
import { drawNumber } from './chance'
import { giveUp, outcomeOf, playTurn, type Game } from './game'
import { positionAfter } from './position'
import { allowanceOf, replyTo } from './rules'
import { numbersIn } from '../../shared/spans'

const chance = seededChance(1)
const start: Game = {
  id: '',
  player: '',
  mode: 'hot-cold',
  bound: 50,
  origin: { kind: 'ordinary' },
  secret: 50,
  turns: [],
  hinted: false,
  gaveUp: false,
  startedAt: 0,
}
const play = (guesses: number[], game = start) =>
  guesses.reduce(
    (played, guess) => playTurn(played, { guess, reply: replyTo('hot-cold', guess, 50) }, chance),
    game,
  )

test.each([
  [0, 'correct'],
  [1, 'scalding-hot'],
  [2, 'extremely-warm'],
  [3, 'very-warm'],
  [4, 'warm'],
  [5, 'warm'],
  [6, 'cold'],
  [8, 'cold'],
  [9, 'very-cold'],
  [13, 'very-cold'],
  [14, 'extremely-cold'],
  [20, 'extremely-cold'],
  [21, 'icy'],
  [499, 'icy'],
])('a guess %d away on either side is %s', (distance, band) => {
  expect(replyTo('hot-cold', 500 - distance, 500)).toBe(band)
  expect(replyTo('hot-cold', 500 + distance, 500)).toBe(band)
})

test('high/low replies describe the guess', () => {
  expect([72, 73, 74].map((guess) => replyTo('high-low', guess, 73))).toEqual(['low', 'correct', 'high'])
})

test('the allowance grows with the bound in Hot/Cold alone', () => {
  expect([2, 50, 100, 200, 500, 1000].map((bound) => allowanceOf({ mode: 'hot-cold', bound }))).toEqual([
    8, 8, 9, 12, 22, 39,
  ])
  expect(allowanceOf({ mode: 'hilo', bound: 1000 })).toBeNull()
})

test('the last guess can still win, and loses if it misses', () => {
  expect(outcomeOf(play(upTo(7)))).toBeNull()
  expect(outcomeOf(play([...upTo(7), 50]))).toBe('won')
  expect(outcomeOf(play(upTo(8)))).toBe('lost')
})

test('nothing changes a game that is over', () => {
  for (const over of [play([50]), play(upTo(8)), giveUp(play([1]), chance)]) {
    expect(play([50, 3], over)).toBe(over)
    expect(giveUp(over, chance)).toBe(over)
  }
})

test('both ends of the range can be drawn, and every number from one value of chance', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 1e9 }), (bound) => {
      expect(drawNumber([[1, bound]], () => 0)).toBe(1)
      expect(drawNumber([[1, bound]], (count) => count - 1)).toBe(bound)
    }),
  )
  expect(
    upTo(4, 0).map((index) =>
      drawNumber(
        [
          [2, 3],
          [7, 9],
        ],
        () => index,
      ),
    ),
  ).toEqual([2, 3, 7, 8, 9])
})

test('what is possible is exactly the numbers that fit every reply', () => {
  const number = fc.integer({ min: 1, max: 120 })
  fc.assert(
    fc.property(
      fc.constantFrom('high-low', 'hot-cold'),
      number,
      fc.array(number, { maxLength: 4 }),
      (rules, secret, guesses) => {
        const turns = guesses.map((guess) => ({ guess, reply: replyTo(rules, guess, secret) }))
        const fitting = upTo(120).filter((each) =>
          turns.every(({ guess, reply }) => replyTo(rules, guess, each) === reply),
        )
        expect(numbersIn(positionAfter(rules, 120, turns).possible)).toEqual(fitting)
      },
    ),
  )
})
