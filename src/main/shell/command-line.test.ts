import { expect, test } from 'vitest'
import { codeArgument } from './command-line'

test.each([
  [['hilo'], null],
  [['hilo', '--code', '1ABC-DEFG'], '1ABC-DEFG'],
  [['hilo', '--code=1ABC-DEFG', '--no-sandbox'], '1ABC-DEFG'],
  [['hilo', '--code', '1ABC', 'DEFG', '--no-sandbox'], '1ABC DEFG'],
  [['hilo', '--code'], ''],
])('%j gives the code %j', (args, code) => {
  expect(codeArgument(args)).toBe(code)
})
