import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MIXES, pricedPuzzle } from '../../../shared/puzzles'
import { codedGames, codedSets, setsWithTasks } from '../../testing/coded'
import { WEEK_1 } from '../../testing/hand-ins'
import { findCode, makeCode, makePuzzleCode, makeSetCode, type CodedSet } from '.'

const FAIR = { chooser: 'fair', lieAt: null } as const

const codes = fc.oneof(
  codedGames.map((game) => ({ code: makeCode(game), coded: { game } })),
  fc.oneof(codedSets, setsWithTasks).map((set) => ({ code: makeSetCode(set), coded: { set } })),
  fc
    .tuple(
      fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 2, maxLength: 12 }),
      fc.constantFrom(...MIXES),
    )
    .map(([prices, mix]) => pricedPuzzle(prices, mix))
    .map((puzzle) => ({ code: makePuzzleCode(puzzle), coded: { puzzle } })),
)

test.each([
  ['1ZHV-G97B', { ...FAIR, mode: 'hilo', bound: 1000, secret: 347, help: true }],
  ['1TKK-ZE0H', { ...FAIR, mode: 'higher-lower', bound: 100, secret: 73, help: false }],
  ['1X78-8FEG', { ...FAIR, mode: 'hot-cold', bound: 50, secret: 37, help: true }],
  ['1AJM-P5H8-J0JQ', { ...FAIR, mode: 'hilo', bound: 1000000, secret: 1, help: false }],
  ['19WN-QN2K-4WEJ-CQQV', { ...FAIR, mode: 'hilo', bound: 1000000000, secret: 1000000000, help: true }],
  ['2NNH-KT5W', { mode: 'hilo', bound: 100, chooser: 'devious', secret: null, lieAt: null, help: true }],
  ['24QW-7880-Q0B5', { mode: 'hilo', bound: 1000, chooser: 'liar', secret: 347, lieAt: 2, help: false }],
] as const)('%s keeps its meaning', (code, game) => {
  expect(makeCode(game)).toBe(code)
  expect(findCode(code)).toEqual({ game })
})

test('the code of a set keeps its meaning', () => {
  expect(makeSetCode(WEEK_1)).toBe('24RW-4SKW-GNHM')
  expect(findCode('24RW-4SKW-GNHM')).toEqual({ set: WEEK_1 })
})

test('the code of a set has 12 characters up to a bound of 1000, and never more than 16', () => {
  fc.assert(
    fc.property(
      codedSets,
      (set) => makeSetCode(set).replaceAll('-', '').length <= (set.bound <= 1000 ? 12 : 16),
    ),
  )
})

test('a set with lessons, puzzles or held feedback has 16 characters up to a bound of 1000, and never more than 20', () => {
  fc.assert(
    fc.property(
      setsWithTasks,
      (set) => makeSetCode(set).replaceAll('-', '').length <= (set.bound <= 1000 ? 16 : 20),
    ),
  )
})

test.each<[string, Partial<CodedSet>]>([
  ['3JCT-6SPF-KG96-WND0', { holdsFeedback: true }],
  ['3H0W-YVN4-HYB9-R068', { games: 0, lessons: ['middle', 'build', 'lie'], chapters: ['hearts'] }],
  ['3XYZ-8092-6SPF-KG96-WNW4', { bound: 1e9, holdsFeedback: true }],
])('%s keeps its meaning', (code, tasks) => {
  expect(makeSetCode({ ...WEEK_1, ...tasks })).toBe(code)
  expect(findCode(code)).toEqual({ set: { ...WEEK_1, ...tasks } })
})

test.each([
  ['4EDC-F0XY', pricedPuzzle([1, 5, 2], null)],
  ['4K1Z-EXTY', pricedPuzzle([1, 5, 2, 1, 2, 5, 5, 4], 'hearts')],
  ['406P-B29Y', pricedPuzzle([2, 5, 2, 1, 2, 3], 'late')],
  ['4RRY-7VJ4-P7AB', pricedPuzzle([3, 2, 2, 5, 2, 1, 3, 3, 4, 1, 4, 3], 'warmer')],
])('%s keeps its meaning', (code, puzzle) => {
  expect(makePuzzleCode(puzzle)).toBe(code)
  expect(findCode(code)).toEqual({ puzzle })
})

test.each([1, 13])('a code of %i tiles is refused', (length) => {
  const code = makePuzzleCode(
    pricedPuzzle(
      Array.from({ length }, () => 1),
      null,
    ),
  )
  expect(findCode(code)).toEqual({ problem: 'mistyped' })
})

test('a code round-trips, however it is typed and whatever it is pasted with', () => {
  fc.assert(
    fc.property(codes, ({ code, coded }) => {
      const texts = [
        code,
        code.toLowerCase().replaceAll('-', ''),
        ` ${[...code].join(' ')}\n`,
        code.replaceAll('-', '–').replaceAll('0', 'O').replaceAll('1', 'I'),
        code.replaceAll('0', 'o').replaceAll('1', 'l'),
        `“${code.replaceAll('-', ' ')}”.`,
        `\`${code}\``,
        `HiLo code ${code}`,
        `Hot/Cold, 1 to 1000\nWon in 4 guesses, skill 75\n🟢🔶🔶⭐\nHiLo code ${code}`,
        `[09:41] Teacher: by 2026-12-25, play **${code.toLowerCase()}**. Again: (${code})`,
        `代码是${code}。`,
      ]
      for (const text of texts) expect(findCode(text)).toEqual(coded)
    }),
    { numRuns: 500 },
  )
  expect(findCode('Try 1x788feg, it is hard')).toEqual(findCode('1X78-8FEG'))
})

test('every wrong, missing, extra or swapped character is refused, alone or in a message', () => {
  fc.assert(
    fc.property(codes, (made) => {
      const code = made.code.replaceAll('-', '')
      const typos = [...code, ''].flatMap((own, at) => [
        code.slice(0, at) + code.slice(at + 1),
        code.slice(0, at) + code.charAt(at + 1) + own + code.slice(at + 2),
        ...(own ? [`${code.slice(0, at)}?${code.slice(at + 1)}`] : []),
        ...[...'0123456789ABCDEFGHJKMNPQRSTUVWXYZ'].flatMap((other) => [
          code.slice(0, at) + other + code.slice(at + 1),
          code.slice(0, at) + other + code.slice(at),
        ]),
      ])
      const texts = typos
        .filter((typo) => typo !== code)
        .flatMap((typo) => [typo, `HiLo code ${typo.replace(/.{4}(?=.)/g, '$&-')}.`])
      expect(texts.filter((text) => !('problem' in findCode(text)))).toEqual([])
    }),
    { numRuns: 40 },
  )
})

test.each(['1X78-8FEG-J0JX', '1X78 8FEG J0JX', '1X78-8FEG-?0JQ', '1X788FEG?0JQ', 'XAJM-1X78-8FEG'])(
  'the sound part of %s is not taken for a code',
  (text) => expect(findCode(text)).toHaveProperty('problem'),
)

test('any text is answered, and long text in one pass', () => {
  fc.assert(fc.property(fc.string({ unit: 'binary' }), (text) => 'problem' in findCode(text)))
  for (const piece of ['A', '1', '-', '. ', 'AAA1-']) {
    expect(findCode(`x${piece.repeat(300_000)}`)).toHaveProperty('problem')
  }
})

test('a refusal names its cause', () => {
  expect(findCode('')).toEqual({ problem: 'length' })
  expect(findCode('HiLo code 1X78-8FEH')).toEqual({ problem: 'mistyped' })
  expect(findCode('1X78-8FEG or 1ZHV-G97B')).toEqual({ problem: 'several' })
  expect(findCode('9DK4-5DVH')).toEqual({ problem: 'newer' })
  // Its check characters are right, but it holds Hot/Cold with a bound of 2000.
  expect(findCode('1DFC-C5NC')).toEqual({ problem: 'mistyped' })
})
