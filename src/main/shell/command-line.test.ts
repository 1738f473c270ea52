import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { codeArgument, handInFolderArgument, languageArgument } from './command-line'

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

test.each([
  [['hilo'], null],
  [['hilo', '--hand-in-folder', 'Year 7/in'], resolve('Year 7/in')],
  [['hilo', '--hand-in-folder=a', '--hand-in-folder=b=c'], resolve('b=c')],
  [['hilo', '--hand-in-folder', '--lang=de'], null],
  [['hilo', '--hand-in-folder='], null],
])('%j gives the hand-in folder %j', (args, folder) => {
  expect(handInFolderArgument(args)).toBe(folder)
})
