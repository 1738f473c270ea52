import { expect, test } from 'vitest'
import { hintText } from '../../../renderer/words/hint'
import { toldText } from '../../../renderer/words/review'
import { contains, numbersIn, subtract } from '../../../shared/spans'
import type { Reply, Turn } from '../../../shared/vocabulary'
import { advance, missesAfter, positionAfter, type Position } from '../../engine/position'
import { upTo } from '../../testing/chance'
import cases from '../../testing/fixtures/best-play.json'
import { hint } from '../hint'
import { bestGuesses, perfectPlay, worstOf } from '../perfect-play'
import { review } from '../review'

const liar = (bound: number, turns: Turn[] = []) => positionAfter('high-low', bound, turns, true)
const turnsOf = (pairs: (string | number)[][]): Turn[] =>
  pairs.map(([guess, reply]) => ({ guess: Number(guess), reply: reply as Reply }))

test('par at every bound up to 1000', () => {
  const bounds = upTo(1000, 2)
  expect(bounds.map((bound) => perfectPlay(liar(bound)))).toEqual(
    bounds.map((bound) => ({
      mean: null,
      par: cases.liarPar.findLast(({ fromBound }) => fromBound <= bound)?.par,
    })),
  )
})

test.each(cases.liarPositions)('up to $bound after $turns', ({ bound, turns, ...expected }) => {
  const position = liar(bound, turnsOf(turns))
  expect({
    fitAll: position.fitAll,
    fitAllButOne: subtract(position.possible, position.fitAll ?? []),
    worst: worstOf(position),
    bestGuesses: bestGuesses(position, 'worst-case'),
  }).toEqual(expected)
})

test('a brute force over lie counts agrees in every position up to 10', () => {
  /** For each number, how many replies were false if it is the secret. 2 rules it out. */
  type Lies = number[]
  const solved = new Map<string, number>()

  function solve(lies: Lies, position: Position): number {
    if (lies.every((count) => count === 2)) return 0
    const known = solved.get(lies.join(''))
    if (known) return known

    const scores = upTo(lies.length).map((guess) => {
      const outcomes = (['low', 'high'] as const).map((reply) => ({
        reply,
        next: lies.map((count, index) => {
          const isTrue = reply === 'low' ? guess < index + 1 : guess > index + 1
          return guess === index + 1 ? 2 : Math.min(2, count + Number(!isTrue))
        }),
      }))
      if (outcomes.some(({ next }) => next.join('') === lies.join(''))) return Infinity
      return (
        1 + Math.max(...outcomes.map(({ reply, next }) => solve(next, advance(position, { guess, reply }))))
      )
    })
    const worst = Math.min(...scores)
    expect([worstOf(position), numbersIn(bestGuesses(position, 'worst-case'))]).toEqual([
      worst,
      upTo(lies.length).filter((guess) => scores[guess - 1] === worst),
    ])
    solved.set(lies.join(''), worst)
    return worst
  }

  for (const bound of upTo(10)) solve(Array<number>(bound).fill(0), liar(bound))
  expect(solved.size).toBeGreaterThan(1000)
})

test.each([2, 10, 75, 100, 1000])(
  'hints find every number up to %d within par, wherever the lie is',
  (bound) => {
    const found = new Set<number>()
    function longest(position: Position): number {
      const { guess, sureWithin } = hint(position, 'worst-case')
      if (contains(position.possible, guess)) found.add(guess)
      const guesses = 1 + Math.max(0, ...missesAfter(position, guess).map(({ left }) => longest(left)))
      if (sureWithin) expect(guesses).toBe(sureWithin)
      return guesses
    }
    expect([longest(liar(bound)), found.size]).toEqual([worstOf(liar(bound)), bound])
  },
)

test('a hint promises a number of guesses while a lie may come, and halves once it is caught', () => {
  const hintAfter = (turns: Turn[]) => hintText(hint(liar(100, turns), 'worst-case'))
  expect(hintAfter([])).toBe(
    'Try 50: even with one false reply, you can be sure to win within 10 guesses from here.',
  )
  expect(
    hintAfter(
      turnsOf([
        [10, 'low'],
        [10, 'high'],
      ]),
    ),
  ).toBe('Try 51: whatever the reply, at most 49 of the 99 numbers can be left.')
})

test('a review tells what each reply told, and does not scold asking again', () => {
  const turns = turnsOf([
    [25, 'low'],
    [25, 'high'],
    [26, 'high'],
    [12, 'correct'],
  ])
  const { rows, par, cost, luck } = review(liar(50), {
    turns,
    measure: 'worst-case',
    outcome: 'won',
    hinted: false,
    allowance: null,
  })
  expect(rows.map(({ grade, told }) => [grade, told && toldText(told)])).toEqual([
    ['Best', '25 fit every reply, 24 all but one'],
    ['Best', 'Lie caught! 49 left'],
    ['Best', '24 left'],
    ['Best', '1 left'],
  ])
  expect([par, cost, luck]).toEqual([9, 0, 5])
})
