import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BOUND_LIMITS } from '../../shared/limits'
import { MODES } from '../../shared/vocabulary'
import { makeCode, parseCode } from './game-code'

const games = fc.constantFrom(...MODES).chain((mode) => {
  const [min, max] = BOUND_LIMITS[mode]
  const bounds = fc.oneof(...[5000, 5e6, 1e9].map((limit) => fc.integer({ min, max: Math.min(max, limit) })))
  return bounds.chain((bound) =>
    fc.record({
      mode: fc.constant(mode),
      bound: fc.constant(bound),
      secret: fc.integer({ min: 1, max: bound }),
      help: fc.boolean(),
    }),
  )
})

test.each([
  ['1ZHV-G97B', { mode: 'hilo', bound: 1000, secret: 347, help: true }],
  ['1TKK-ZE0H', { mode: 'higher-lower', bound: 100, secret: 73, help: false }],
  ['1X78-8FEG', { mode: 'hot-cold', bound: 50, secret: 37, help: true }],
  ['1AJM-P5H8-J0JQ', { mode: 'hilo', bound: 1000000, secret: 1, help: false }],
  ['19WN-QN2K-4WEJ-CQQV', { mode: 'hilo', bound: 1000000000, secret: 1000000000, help: true }],
] as const)('%s keeps its meaning', (code, game) => {
  expect(makeCode(game)).toBe(code)
  expect(parseCode(code)).toEqual(game)
})

test('a code round-trips, however it is typed', () => {
  fc.assert(
    fc.property(games, (game) => {
      const code = makeCode(game)
      const spellings = [
        code,
        code.toLowerCase().replaceAll('-', ''),
        ` ${[...code].join(' ')}\n`,
        code.replaceAll('-', '–').replaceAll('0', 'O').replaceAll('1', 'I'),
        code.replaceAll('0', 'o').replaceAll('1', 'l'),
      ]
      for (const text of spellings) expect(parseCode(text)).toEqual(game)
    }),
    { numRuns: 500 },
  )
})

test('every wrong, missing, extra or swapped character is refused', () => {
  fc.assert(
    fc.property(games, (game) => {
      const code = makeCode(game).replaceAll('-', '')
      const typos = [...code, ''].flatMap((own, at) => [
        code.slice(0, at) + code.slice(at + 1),
        code.slice(0, at) + code.charAt(at + 1) + own + code.slice(at + 2),
        ...[...'0123456789ABCDEFGHJKMNPQRSTUVWXYZ?'].flatMap((other) => [
          code.slice(0, at) + other + code.slice(at + 1),
          code.slice(0, at) + other + code.slice(at),
        ]),
      ])
      expect(typos.filter((typo) => typo !== code && !('problem' in parseCode(typo)))).toEqual([])
    }),
    { numRuns: 60 },
  )
})

test('a refusal names its cause', () => {
  expect(parseCode('')).toEqual({ problem: 'length' })
  expect(parseCode('2ZHV-G92E')).toEqual({ problem: 'newer' })
  // Its check characters are right, but it holds Hot/Cold with a bound of 2000.
  expect(parseCode('1DFC-C5NC')).toEqual({ problem: 'mistyped' })
})
