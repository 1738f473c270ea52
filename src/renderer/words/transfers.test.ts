import { expect, test } from 'vitest'
import { isProblem, transferLines } from './transfers'

const GAIN = {
  label: 'Sam',
  isNew: false,
  games: 0,
  unfinished: 0,
  stars: 0,
  others: 0,
  laterAttempts: 0,
  leftOut: 0,
}
const CLASSES = {
  setsAdded: 0,
  setsChanged: 0,
  setsRemoved: 0,
  handIns: 0,
  pupilsAdded: 0,
  pupilsChanged: 0,
  keptOut: 0,
}
const RESTORED = {
  kind: 'restored' as const,
  merged: [],
  gains: [],
  classes: CLASSES,
  unread: [],
  isSaved: true,
}

test('a restore says who gained what, and which attempt counts', () => {
  expect(
    transferLines({ ...RESTORED, gains: [{ ...GAIN, games: 2, unfinished: 1, laterAttempts: 1 }] }),
  ).toEqual([
    'Sam gained 2 finished games and 1 unfinished game.',
    expect.stringContaining('Sam has played 1 game twice. The first attempt counts.'),
  ])
})

test('a restore names puzzle stars, and players who became one', () => {
  const merged = [{ from: 'Sammy', into: 'Sam' }]
  expect(transferLines({ ...RESTORED, merged, gains: [{ ...GAIN, stars: 5 }] })).toEqual([
    'Sam now has the games of Sammy.',
    'Sam gained 5 puzzle stars.',
  ])
})

test('a backup and a restore say what they did with sets', () => {
  const classes = { sets: 200, handIns: 6000 }
  expect(transferLines({ kind: 'written', file: 'b.json', games: 0, classes, unread: [] })).toEqual([
    'Saved 200 sets with 6000 hand-ins, and 0 finished games, to b.json.',
  ])
  expect(transferLines({ ...RESTORED, classes: { ...CLASSES, setsChanged: 1, pupilsChanged: 2 } })).toEqual([
    '1 set took on later changes. 2 pupils were renamed, joined or removed.',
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
