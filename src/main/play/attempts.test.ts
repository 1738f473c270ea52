import { expect, test } from 'vitest'
import { makeCode } from '../engine/codes'
import { dailyNumber } from '../engine/daily'
import { open, type App } from '../testing/harness'
import { backupOf, livedIn, restore } from '../testing/stored'

const CODE = makeCode({
  mode: 'higher-lower',
  bound: 100,
  chooser: 'fair',
  secret: 7,
  lieAt: null,
  help: true,
})

async function winsAtFirstAttempt(app: App, code: string | null, secret: number) {
  await app.call('enterCode', code ?? '')
  await app.call('guess', { game: (await app.game()).id, text: String(secret) })
  expect((await app.game()).outcome).toBe('won')
  return (await app.game()).isFirstAttempt
}

test('the code of the last game is no first attempt after New Game or a restart', async () => {
  const app = open()
  await app.play('hilo', 700, 500)
  await app.giveUp()
  const { code } = await app.game()
  await app.call('newGame')
  expect(await winsAtFirstAttempt(open(app.folder), code, 700)).toBe(false)
})

test('the code of a Daily that was given up is no first attempt', async () => {
  const app = open()
  const number = dailyNumber('2026-03-01')
  await app.call('show', 'daily')
  await app.guess('daily', (number % 100) + 1)
  await app.giveUp()
  const { code } = await app.game()
  await app.play('hot-cold', 5, 5)
  expect(await winsAtFirstAttempt(app, code, number)).toBe(false)
})

test('a code that Play as takes to a player who has played it is no first attempt', async () => {
  const app = open()
  const guest = (await app.view()).player.id
  await app.call('addPlayer', 'Sam')
  expect(await winsAtFirstAttempt(app, CODE, 7)).toBe(true)

  await app.call('switchPlayer', guest)
  await app.call('giveName', 'Sam')
  await app.call('enterCode', CODE)
  await app.call('playAsGreeted')
  await app.guess('higher-lower', 7)
  expect((await app.view()).player.label).toBe('Sam')
  expect(await app.game()).toMatchObject({ outcome: 'won', isFirstAttempt: false })
})

test('the review of a later attempt from another computer does not call it the first', async () => {
  const home = await livedIn()
  const school = open(undefined, '2026-03-01T13:00')
  await restore(school, await backupOf(home))
  for (const app of [home, school]) {
    await app.guess('hilo', ...(app === home ? [600, 700] : [700]))
    await app.guess('daily', dailyNumber('2026-03-01'))
  }
  await restore(home, await backupOf(school))

  for (const section of ['hilo', 'daily'] as const) {
    const { games } = await home.statistics(section)
    const reviews = await Promise.all(games.map(({ id }) => home.call('review', id)))
    expect(reviews.map((review) => review?.game.isFirstAttempt)).toEqual([false, true])
  }
})

test('a number that was seen stays seen after Reset, also on another computer', async () => {
  const home = open()
  const number = dailyNumber('2026-03-01')
  expect(await winsAtFirstAttempt(home, CODE, 7)).toBe(true)
  await home.call('show', 'daily')
  await home.guess('daily', (number % 100) + 1)
  await home.giveUp()
  await home.call('resetStatistics', (await home.view()).player.id)
  const school = open()
  await restore(school, await backupOf(home))

  for (const app of [home, school]) {
    await app.call('show', 'daily')
    await app.guess('daily', number)
    expect(await open(app.folder).shown()).toMatchObject({
      game: { outcome: 'won', isFirstAttempt: false },
      daily: { streak: 0 },
    })
    expect((await app.statistics('daily')).totals).toMatchObject({ played: 0, bestStreak: 0 })
    expect(await winsAtFirstAttempt(app, CODE, 7)).toBe(false)
  }
})
