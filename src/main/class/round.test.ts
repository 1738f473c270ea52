import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { SCREENS } from '../../shared/vocabulary'
import { makeSetCode } from '../engine/codes'
import { upTo } from '../testing/chance'
import { classOf, finishGame, makeSet, page, results, runOf } from '../testing/class'
import { WEEK_1 } from '../testing/hand-ins'
import { open } from '../testing/harness'

async function lend() {
  const app = open()
  await app.call('addPlayer', 'Miss Lee')
  const teacher = (await app.view()).player.id
  const code = makeSetCode(await makeSet(app, 'Before', '7B', { games: 1, help: true, lessons: ['middle'] }))
  const classId = await classOf(app)
  expect(await app.call('startRound', { code, digits: '0421', again: '0421' })).toBeNull()
  return { app, teacher, code, classId }
}

test.each([
  ['421', '421', 'invalid'],
  ['4.00', '4.00', 'invalid'],
  ['0421', '0412', 'different'],
  ['٠٤٢١', '0421', null],
])('a round that starts with %s and %s is %s', async (digits, again, problem) => {
  const app = open()
  expect(await app.call('startRound', { code: makeSetCode(WEEK_1), digits, again })).toBe(problem)
  expect((await app.view()).isInRound).toBe(problem === null)
})

test('after a restart, no screen, code or call leads out of a round', async () => {
  const { app: first, teacher, code, classId } = await lend()
  const app = open(first.folder)
  const pages = [
    { kind: 'home' },
    { kind: 'set', code },
    { kind: 'board', code },
    { kind: 'class', id: classId },
  ] as const
  for (const destination of [...SCREENS, ...pages.map((page) => ({ screen: 'class', page }) as const)]) {
    await app.call('show', destination)
    expect(await page(app, 'join')).toMatchObject({ set: { code } })
  }
  await app.service.receiveCode(makeSetCode(WEEK_1))
  expect(await page(app, 'join')).toMatchObject({ set: { code } })

  const ways = [
    () => app.call('switchPlayer', teacher),
    () => app.call('deletePlayer', teacher),
    () => app.call('giveName', 'Miss Lee'),
    () => app.call('backUp'),
    () => app.call('restore'),
    () => app.call('exportCsv', 'everyone'),
    () => app.call('exportExcel'),
    () => app.call('setResults', code),
    () => app.call('chooseHandInFolder'),
    () => app.call('startRound', { code, digits: '1111', again: '1111' }),
  ]
  for (const way of ways) await expect(way()).rejects.toThrow('locked round')
  expect(await app.call('listNamesakes', { code, name: 'Miss Lee' })).toEqual([])
  for (const player of [teacher, null])
    expect(await app.call('startRun', { code, name: 'Miss Lee', player })).toBe('taken')
})

test('pupils do the set’s games and lessons, and the digits give the teacher their work', async () => {
  const { app, teacher, code } = await lend()
  await app.call('startRun', { code, name: 'Ada', player: null })
  const id = await runOf(app)
  await app.call('show', { detour: { screen: 'learn', page: { kind: 'lesson', subject: 'middle' } } })
  expect((await app.view()).route.screen).toBe('learn')
  await app.call('show', 'settings')
  expect(await page(app, 'run')).toMatchObject({ run: { destination: { kind: 'teacher' } } })
  await app.call('nextSetGame', id)
  await finishGame(app)
  expect(await app.call('leaveRun', { id, evenUnsent: false })).toBeNull()

  for (const guess of upTo(5)) expect(await app.call('endRound', `000${guess}`)).toBe('wrong')
  expect(await app.call('endRound', '0421')).toBe('wait')
  app.world.time += 60_000
  expect(await app.call('endRound', '0421')).toBeNull()
  expect(await open(app.folder).view()).toMatchObject({ isInRound: false, player: { id: teacher } })
  expect((await results(app, code)).rows).toMatchObject([{ pupil: { name: 'Ada' } }])
})

test('deleting the round’s two files is the way out, and loses nothing', async () => {
  const { app: first, teacher } = await lend()
  const home = join(first.folder, 'format-3', 'here')
  const files = readdirSync(home).filter((name) => name.startsWith('round'))
  expect(files).toEqual(['round.json', 'round.spare.json'])
  for (const file of files) rmSync(join(home, file))
  const app = open(first.folder)
  await app.call('switchPlayer', teacher)
  expect(await app.view()).toMatchObject({ isInRound: false, notices: [] })
  expect(await app.call('listClasses')).toMatchObject([{ name: '7B' }])
})
