import fc from 'fast-check'
import { expect, test } from 'vitest'
import { seededChance, upTo } from '../testing/chance'
import { drawNumber } from './chance'
import { deal, giveUp, outcomeOf, playGuess, positionOf } from './game'
import { positionAfter } from './position'
import { allowanceOf, falseReplies, replyTo } from './rules'
import { contains, numbersIn } from '../../shared/spans'

const chance = seededChance(1)
const tools = { chance, coach: async () => [], newId: () => '', now: () => 0 }
const setup = { player: '', chooser: 'fair', source: { kind: 'ordinary' } } as const
const start = deal({ ...setup, mode: 'hot-cold', bound: 50, hidden: { secret: 50, lieAt: null } }, tools)

async function play(guesses: number[], game = start) {
  for (const guess of guesses) game = await playGuess(game, guess, tools)
  return game
}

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

test('the last guess can still win, and loses if it misses', async () => {
  expect(outcomeOf(await play(upTo(7)))).toBeNull()
  expect(outcomeOf(await play([...upTo(7), 50]))).toBe('won')
  expect(outcomeOf(await play(upTo(8)))).toBe('lost')
})

test('nothing changes a game that is over', async () => {
  for (const over of [await play([50]), await play(upTo(8)), giveUp(await play([1]), chance)]) {
    expect(await play([50, 3], over)).toBe(over)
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

test.each([100, 1000])(
  'at 1 to %d the Liar lies once in about four games of five, and never twice',
  async (bound) => {
    const GAMES = 1000
    let lies = 0
    for (let round = 0; round < GAMES; round++) {
      let game = deal({ ...setup, mode: 'hilo', bound, chooser: 'liar' }, tools)
      while (outcomeOf(game) === null) {
        expect(contains(positionOf(game).possible, game.secret ?? 0)).toBe(true)
        const { fitAll, possible } = positionOf(game)
        const likeliest = numbersIn(fitAll?.length ? fitAll : possible)
        game = await play([likeliest[likeliest.length >> 1] ?? 0], game)
      }
      const told = falseReplies('high-low', game.turns, game.secret ?? 0).length
      expect(told).toBeLessThanOrEqual(1)
      lies += told
    }
    expect(lies / GAMES).toBeGreaterThan(0.75)
    expect(lies / GAMES).toBeLessThan(0.88)
  },
)
