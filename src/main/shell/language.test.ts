import { afterEach, expect, test, vi } from 'vitest'
import { LanguageChooser } from './language'

vi.mock('../../shared/messages/languages', () => ({ LANGUAGE_NAMES: { en: '', de: '', zh: '' } }))

afterEach(() => vi.unstubAllGlobals())

const systemIn = (languages: string[], region = '') => ({
  getPreferredSystemLanguages: () => languages,
  getLocaleCountryCode: () => region,
})

test.each([
  [null, 'system', ['de-AT', 'en'], 'system', 'de'],
  [null, 'system', ['fi-FI', 'zh-Hans-FI', 'de'], 'system', 'zh'],
  [null, 'system', ['fi', 'C'], 'system', 'en'],
  [null, 'system', [], 'system', 'en'],
  [null, 'en', ['de'], 'en', 'en'],
  [null, 'gone', ['de'], 'system', 'de'],
  ['ZH_CN.UTF-8', 'en', ['de'], 'zh', 'zh'],
  ['', 'de', ['en'], 'de', 'de'],
])(
  '--lang=%s, the setting %s and a system in %j show %s and give %s',
  (flag, setting, system, choice, code) => {
    expect(new LanguageChooser(flag, systemIn(system)).view(setting)).toMatchObject({
      choice,
      code,
    })
  },
)

test.each([
  ['win32', null, {}, 'MX', 'MX'],
  ['win32', 'de', { LANG: 'de_AT' }, '419', '419'],
  ['darwin', 'de-CH', {}, 'US', 'CH'],
  ['darwin', null, {}, '', undefined],
  ['linux', 'en', { LANG: 'es_MX.UTF-8' }, '', 'MX'],
  ['linux', null, { LANG: 'en_US.UTF-8', LC_TIME: 'de_DE@euro' }, '', 'DE'],
  ['linux', null, { LANG: 'en_US.UTF-8', LC_ALL: 'C.UTF-8' }, '', undefined],
  ['linux', 'zh-hans-sg', {}, '', 'SG'],
  ['linux', 'zh-Hans', {}, '', undefined],
])('on %s, --lang=%s, %j and the country %j give the region %s', (platform, flag, env, country, region) => {
  vi.stubGlobal('process', { ...process, platform, env })
  expect(new LanguageChooser(flag, systemIn([], country)).view('system').region).toBe(region)
})

test('an unknown --lang is named, and the setting applies', () => {
  const warn = vi.spyOn(console, 'warn').mockReturnValue()
  expect(new LanguageChooser('xx', systemIn([])).view('de').code).toBe('de')
  expect(warn).toHaveBeenCalledWith('HiLo has no language “xx”. It has: en, de, zh.')
})
