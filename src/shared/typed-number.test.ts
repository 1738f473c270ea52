import fc from 'fast-check'
import { expect, test } from 'vitest'
import cases from '../main/testing/fixtures/typed-guesses.json'
import { parseTypedNumber } from './typed-number'

const read = (text: string) => parseTypedNumber(text, [1, 1_000_000])

test.each([
  ...(cases.read as [string, number][]),
  ['\u200b42\u200e', 42],
  ['\ufeff\t42\r\n', 42],
  ['1\u00a0000', 1000],
  ['1\u202f000', 1000],
  ['1’000', 1000],
  ['1,00,000', 100_000],
  ['1,000.00', 1000],
  ['१२३', 123],
  ['𝟜𝟚', 42],
  ['١٬٠٠٠', 1000],
  ['＋４２。', 42],
])('reads %j as %d', (text, value) => {
  expect(read(text)).toEqual({ kind: 'number', value })
})

test.each(cases.outOfBounds)('%j is out of bounds, and echoed digit for digit', (text) => {
  expect(read(text)).toEqual({ kind: 'out-of-bounds', digits: text })
})

test.each([
  ['42,', 42],
  ['42,0', 42],
  ['1,00', 1],
  ['1.000,00', 1000],
  ['10 000,0', 10_000],
])('%j is %d only where the comma is the decimal sign', (text, value) => {
  expect(parseTypedNumber(text, [1, 1e6], true)).toEqual({ kind: 'number', value })
  expect(read(text)).toEqual({ kind: 'not-a-number' })
})

test('a decimal comma takes nothing away, and allows no fraction', () => {
  for (const [text, value] of cases.read as [string, number][])
    expect(parseTypedNumber(text, [1, 1e6], true), text).toEqual({ kind: 'number', value })
  for (const text of ['62,5', '0,500', '1,0000', '1,000,00'])
    expect(parseTypedNumber(text, [1, 1e6], true), text).toEqual({ kind: 'not-a-number' })
})

test('the typographic minus is a sign', () => {
  expect(read('−5')).toEqual({ kind: 'out-of-bounds', digits: '-5' })
})

test.each([
  ...cases.notAWholeNumber,
  '²',
  '①',
  'Ⅳ',
  '4️⃣',
  '1,000 000',
  '01,000',
  '1.000.00',
  '--5',
  '.',
  '5-',
  '9'.repeat(41),
])('%j is not a whole number', (text) => expect(read(text)).toEqual({ kind: 'not-a-number' }))

test('reads every number as each of several languages writes it', () => {
  const locales = fc.constantFrom('en', 'de', 'fr', 'de-CH', 'en-IN', 'ar-EG', 'fa', 'bn', 'my')
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e9 }), locales, (value, locale) => {
      expect(parseTypedNumber(value.toLocaleString(locale), [1, 1e9])).toEqual({ kind: 'number', value })
    }),
    { numRuns: 500 },
  )
})

test('never reads a part of the text and drops the rest', () => {
  fc.assert(
    fc.property(fc.nat(999), fc.stringMatching(/^[a-z/%#]{1,3}$/), fc.nat(999), (before, junk, after) => {
      for (const text of [before + junk, junk + after, before + junk + after])
        expect(read(text).kind).toBe('not-a-number')
    }),
  )
})
