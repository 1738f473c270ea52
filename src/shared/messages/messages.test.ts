import { afterEach, expect, test } from 'vitest'
import { followLanguage, t } from '.'
import { formatNumber } from './format'
import { ENGLISH } from './language'

afterEach(() => followLanguage(() => ENGLISH))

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

test('text values are isolated in a right-to-left sentence, at any depth, and never in English', () => {
  const text = '{count, plural, other {# {name}}} {kind, select, a {أ} other {ب}}'
  const values = { count: 3, name: 'Zoë!', kind: 'a' }
  const [arabic, english] = (['rtl', 'ltr'] as const).map((direction) => {
    const messages = { ...ENGLISH.messages, 'app.guesses': text }
    followLanguage(() => ({ ...ENGLISH, code: direction, direction, messages }))
    return t('app.guesses', values)
  })
  expect([arabic, english]).toEqual(['3 \u2068Zoë!\u2069 أ', '3 Zoë! أ'])
})
