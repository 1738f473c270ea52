import { expect, test } from 'vitest'
import { battingAverage, spansText } from './numbers'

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
