import { expect, test } from 'vitest'
import { codeArgument, languageArgument } from './command-line'

test.each([
  [['hilo'], null],
  [['hilo', '--code', '1ABC-DEFG'], '1ABC-DEFG'],
  [['hilo', '--code=1ABC-DEFG', '--no-sandbox'], '1ABC-DEFG'],
  [['hilo', '--code', '1ABC', 'DEFG', '--no-sandbox'], '1ABC DEFG'],
  [['hilo', '--code'], ''],
])('%j gives the code %j', (args, code) => {
  expect(codeArgument(args)).toBe(code)
})

test.each([
  [['hilo'], null],
  [['hilo', '--lang', 'de'], 'de'],
  [['hilo', '--lang=en', '--lang=de', '--no-sandbox'], 'de'],
  [['hilo', '--lang'], ''],
])('%j gives the language %j', (args, language) => {
  expect(languageArgument(args)).toBe(language)
})
