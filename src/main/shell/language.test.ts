import { expect, test, vi } from 'vitest'
import { LanguageChooser } from './language'

vi.mock('../../shared/messages/languages', () => ({ LANGUAGE_NAMES: { en: '', de: '', zh: '' } }))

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
    expect(new LanguageChooser(flag, { getPreferredSystemLanguages: () => system }).view(setting)).toEqual({
      choice,
      code,
    })
  },
)

test('an unknown --lang is named, and the setting applies', () => {
  const warn = vi.spyOn(console, 'warn').mockReturnValue()
  expect(new LanguageChooser('xx', { getPreferredSystemLanguages: () => [] }).view('de').code).toBe('de')
  expect(warn).toHaveBeenCalledWith('HiLo has no language “xx”. It has: en, de, zh.')
})
