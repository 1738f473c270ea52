import { afterEach, expect, test } from 'vitest'
import { readTranslations } from '../../../scripts/messages/files.js'
import { followLanguage, region, t } from '.'
import { formatDate, formatNumber, formatTime } from './format'
import { ENGLISH } from './language'

afterEach(() => followLanguage(() => ENGLISH))

const TRANSLATIONS = readTranslations()

function use(code: string, region?: string): void {
  const language = { ...(TRANSLATIONS.find((language) => language.code === code) ?? ENGLISH), region }
  followLanguage(() => language)
}

test.each([
  ['es', undefined, '100.000,5'],
  ['es', 'ES', '100.000,5'],
  ['es', 'MX', '100,000.5'],
  ['es', '419', '100,000.5'],
  ['de', 'US', '100,000.5'],
  ['zh', 'DE', '100.000,5'],
  ['ar', 'EG', '100,000.5'],
  ['fr', 'BD', '1,00,000.5'],
])('%s in %s writes %s', (code, region, expected) => {
  use(code, region)
  expect(formatNumber(100_000.5)).toBe(expected)
  expect(t('hilo.low', { guess: 100_000.5 })).toContain(expected)
})

test.each(['DE', 'FR', 'IN', 'CH', 'EG'])('English writes its numbers in %s as anywhere', (region) => {
  use('en', region)
  expect(t('hilo.start', { bound: 1_000_000 })).toBe('Please guess my number between 1 and 1,000,000.')
  expect(formatNumber(100_000.5)).toBe('100,000.5')
})

test.each([
  ['en', undefined, '29 December 2026', /^15:30$/],
  ['en', 'US', 'December 29, 2026', /^3:30\sPM$/],
  ['en', 'BR', '29 December 2026', /^15:30$/],
  ['de', 'US', '29. Dezember 2026', /^0?3:30\sPM$/],
  ['zh', 'TW', '2026年12月29日', /^下午0?3:30$/],
  ['ar', 'SA', '29 ديسمبر 2026', /^3:30\sم$/],
])('%s in %s has the date %s', (code, region, date, time) => {
  use(code, region)
  expect(formatDate('2026-12-29')).toBe(date)
  expect(formatTime(Date.UTC(2026, 11, 29, 15, 30), { timeStyle: 'short', timeZone: 'UTC' })).toMatch(time)
})

test('words never come from the region', () => {
  use('de', 'US')
  expect(formatNumber(3, { style: 'unit', unit: 'year', unitDisplay: 'long' })).toBe('3 Jahre')
  use('zh', 'TW')
  expect(formatDate('2026-12-29', { weekday: 'short' })).toBe('周二')
})

test('without a region, the language’s most likely one applies', () => {
  expect(region()).toBe('GB')
  use('zh')
  expect(region()).toBe('CN')
  use('zh', 'SG')
  expect(region()).toBe('SG')
})
