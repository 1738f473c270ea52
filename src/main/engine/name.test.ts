import { expect, test } from 'vitest'
import { isSameName, parseName } from './name'

test.each([
  ['  Sam \t', 'Sam'],
  ['Mary\u00a0 Ann', 'Mary Ann'],
  ['Zoe\u0308', 'Zoë'],
  ['<b>李</b>', '<b>李</b>'],
  ['\u202eSam', 'Sam'],
  ['x'.repeat(40), 'x'.repeat(40)],
  ['👩‍🚀'.repeat(40), '👩‍🚀'.repeat(40)],
  ['x'.repeat(41), null],
  ['', null],
  [' \u200b\u2060 ', null],
])('the name %j is kept as %j', (text, name) => {
  expect(parseName(text)).toBe(name)
})

test('names match across letter case and Unicode form, but not across accents', () => {
  expect(isSameName('ZOË', 'zoe\u0308')).toBe(true)
  expect(isSameName('Strauß', 'STRAUSS')).toBe(true)
  expect(isSameName('Ｓａｍ', 'sam')).toBe(true)
  expect(isSameName('Zoë', 'Zoe')).toBe(false)
})
