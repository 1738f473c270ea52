import { expect, test } from 'vitest'
import { addMonths, weeksOf } from './month'

test.each([
  ['2026-12', 1, 5, '2026-11-30', '2027-01-03'],
  ['2026-11', 1, 6, '2026-10-26', '2026-12-06'],
  ['2026-11', 7, 5, '2026-11-01', '2026-12-05'],
  ['2027-02', 1, 4, '2027-02-01', '2027-02-28'],
  ['2028-02', 6, 5, '2028-01-29', '2028-03-03'],
])('%s, with weeks that start on day %d, has %d weeks from %s to %s', (month, weekday, ...expected) => {
  const weeks = weeksOf(month, weekday)
  expect([weeks.length, weeks[0]?.[0], weeks.at(-1)?.at(-1)]).toEqual(expected)
})

test('months turn over with the year', () => {
  expect([addMonths('2026-12', 1), addMonths('2027-01', -1)]).toEqual(['2027-01', '2026-12'])
})
