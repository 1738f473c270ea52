import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { parseTypedNumber } from '../../src/shared/typed-number'
import { followLanguage } from '../../src/shared/messages'
import { formatNumber } from '../../src/shared/messages/format'
import { ENGLISH } from '../../src/shared/messages/language'
import { MESSAGES_FOLDER, readTranslations } from './files.js'
import { flawsIn } from './flaws'
import { unusedKeys } from './unused'

const TRANSLATIONS = readTranslations()
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']
const REGION_NAMES = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' })
const REGIONS = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter((code) =>
  REGION_NAMES.of(code),
)

test('every message is used', () => {
  const source = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((file) => join('src', file))
    .filter((file) => /(?<!\.test)\.(ts|svelte)$/.test(file) && !file.startsWith(join(MESSAGES_FOLDER, 'en')))
    .filter((file) => basename(file) !== 'lesson.ts')
    .map((file) => readFileSync(file, 'utf8'))
  expect(unusedKeys(Object.keys(ENGLISH.messages), source.join('\n'))).toEqual([])
})

describe.for([ENGLISH, ...TRANSLATIONS])('language $code', (language) => {
  test('has every message, with its values and plural forms', () => {
    expect(flawsIn(language.messages, ENGLISH.messages, language.locale)).toEqual([])
  })

  test('prints numbers that can be typed back, in every region', () => {
    onTestFinished(() => followLanguage(() => ENGLISH))
    for (const region of [undefined, ...REGIONS]) {
      followLanguage(() => ({ ...language, region }))
      for (const value of [0, 7, -7, 999, 1000, 9999, 10_000, -12_345, 123_456, 1_000_000, 1_234_567_890]) {
        const printed = formatNumber(value)
        expect(parseTypedNumber(printed, [-1e10, 1e10]), `${printed} in ${region}`).toEqual({
          kind: 'number',
          value,
        })
      }
    }
  })
})

test.for(TRANSLATIONS)(
  'language $code describes itself',
  ({ code, name, locale, direction, desktopComment }) => {
    expect(new Intl.Locale(locale).language).toBe(code)
    expect(Intl.PluralRules.supportedLocalesOf(locale)).toHaveLength(1)
    expect(direction).toMatch(/^(ltr|rtl)$/)
    for (const line of [name, desktopComment]) expect(line).toMatch(/^.+$/)
  },
)
