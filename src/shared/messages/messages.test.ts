import { expect, test } from 'vitest'
import { t } from '.'
import { formatNumber } from './format'

test('a message takes named values, with plural rules and digit grouping from 10,000', () => {
  expect([1, 1000, 10_000].map((count) => t('app.guesses', { count }))).toEqual([
    '1 guess',
    '1000 guesses',
    '10,000 guesses',
  ])
})

test('a huge number keeps every digit', () => {
  expect(formatNumber(10n ** 21n + 1n)).toBe('1,000,000,000,000,000,000,001')
})
