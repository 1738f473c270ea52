import { expect, test } from 'vitest'
import { stepsOf } from '../picture/scale'
import { battingAverage, guessCount, signedHundredths, spansText, whole } from './numbers'

test('numbers are grouped from five digits', () => {
  const numbers = [0, 999, 9999, 10_000, 123_456, 1_000_000, -9999, -10_000, -123_456, 10n ** 22n]
  expect(numbers.map(whole)).toEqual(numbers.map(new Intl.NumberFormat('en', { useGrouping: 'min2' }).format))
})

test('one guess is singular', () => {
  expect([0, 1, 2].map(guessCount)).toEqual(['0 guesses', '1 guess', '2 guesses'])
})

test.each([
  [0, 0, '.000'],
  [0, 3, '.000'],
  [1, 20, '.050'],
  [2, 3, '.667'],
  [9999, 10_000, '.999'],
  [3, 3, '1.000'],
])('winning %d of %d is a batting average of %s', (won, played, text) =>
  expect(battingAverage(won, played)).toBe(text),
)

test('luck that rounds to nothing has no sign', () => {
  expect([0.2, -0.3, -0.001].map(signedHundredths)).toEqual(['+0.20', '−0.30', '0.00'])
})

test('a long list of spans is cut with a count of the rest', () => {
  expect(
    spansText(
      [
        [1, 2],
        [5, 9],
        [20, 29],
      ],
      3,
    ),
  ).toBe('1, 2, 5 to 9 and 10 more')
})

test('the staircase zooms in, so that halving a billion never leaves a sliver', () => {
  const turns = Array.from({ length: 29 }, (_, index) => Math.floor(1e9 / 2 ** (index + 1))).map((top) => ({
    guess: top + 1,
    reply: 'high' as const,
    left: [[1, top] as const],
  }))
  const shares = stepsOf(1e9, turns).map(({ left, scale }) => Number(left[0]?.[1]) / scale[1])
  expect(Math.min(...shares)).toBeGreaterThan(1 / 40)
})
