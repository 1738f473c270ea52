import { expect, test } from 'vitest'
import { isProblem, transferLines } from './transfers'

const GAIN = { label: 'Sam', isNew: false, games: 0, unfinished: 0, others: 0, laterAttempts: 0, leftOut: 0 }
const RESTORED = { kind: 'restored' as const, gains: [], others: 0, unread: [], isSaved: true }

test('a restore says who gained what, and which attempt counts', () => {
  expect(
    transferLines({ ...RESTORED, gains: [{ ...GAIN, games: 2, unfinished: 1, laterAttempts: 1 }] }),
  ).toEqual([
    'Sam gained 2 finished games and 1 unfinished game.',
    expect.stringContaining('Sam has played 1 game twice. The first attempt counts.'),
  ])
})

test('a restore that met an unread file does not claim that nothing was new', () => {
  const result = { ...RESTORED, unread: ['history/a5.json'] }
  expect(transferLines(result)).toEqual([expect.stringMatching(/not complete.*history\/a5\.json/)])
  expect([isProblem(result), isProblem(RESTORED)]).toEqual([true, false])
})

test('a refusal names the entry and its fault', () => {
  const refusal = { kind: 'entry', list: 'records', number: 1, fault: 'number-out-of-bounds' } as const
  expect(transferLines({ kind: 'refused', refusal })).toEqual([
    'Entry 1 of “records” is not possible: its number is out of bounds. Nothing was changed.',
  ])
})
