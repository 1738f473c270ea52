import { afterEach, expect, test, vi } from 'vitest'
import { dailyNumber } from '../engine/daily'
import { open, type App } from '../testing/harness'

afterEach(() => void vi.unstubAllEnvs())

async function openDaily(time: string, folder?: string) {
  const app = open(folder, time)
  await app.call('show', 'daily')
  return app
}
const missOn = (date: string) => (dailyNumber(date) % 100) + 1
const dateShown = async (app: App) => Object((await app.game()).origin).date
const streak = async (app: App) => (await app.table()).daily?.streak

test('a player has one attempt, with no hint, no New Game and no free look at the number', async () => {
  const app = await openDaily('2027-01-10T09:00')
  await app.call('hint', 'daily')
  await app.call('giveUp', 'daily')
  expect(await app.table()).toMatchObject({
    hint: null,
    game: { outcome: null, bound: 100, guessesRemaining: 9 },
  })

  await app.guess('daily', missOn('2027-01-10'))
  await app.call('giveUp', 'daily')
  const restarted = await openDaily('2027-01-10T23:00', app.folder)
  await restarted.call('newGame')
  await restarted.guess('daily', dailyNumber('2027-01-10'))
  expect((await restarted.statistics('daily')).totals).toMatchObject({ played: 1, won: 0 })

  await restarted.call('addPlayer', 'Sam')
  expect((await restarted.game()).outcome).toBeNull()
})

test('a game begun at 23:59 keeps its date and does not block the next', async () => {
  const app = await openDaily('2027-01-10T23:59')
  await app.guess('daily', missOn('2027-01-10'))
  app.setClock('2027-01-11T00:01')
  expect([await dateShown(app), (await app.table()).daily?.otherDates]).toEqual([
    '2027-01-10',
    ['2027-01-11'],
  ])

  await app.call('openDaily', '2027-01-11')
  await app.guess('daily', dailyNumber('2027-01-11'))
  await app.call('openDaily', '2027-01-10')
  await app.guess('daily', dailyNumber('2027-01-10'))
  expect([await dateShown(app), await streak(app)]).toEqual(['2027-01-10', 2])
})

test('a guess after the end leaves the result in view', async () => {
  const app = await openDaily('2027-01-10T12:00')
  await app.guess('daily', dailyNumber('2027-01-10'), 5)
  expect((await app.table()).announcements).toContainEqual(
    expect.objectContaining({ outcome: 'won', guesses: 1 }),
  )
})

test('a game left unfinished before yesterday waits behind today’s', async () => {
  const app = await openDaily('2027-01-10T12:00')
  await app.guess('daily', missOn('2027-01-10'))
  app.setClock('2027-01-12T12:00')
  expect([await dateShown(app), (await app.table()).daily?.otherDates]).toEqual([
    '2027-01-12',
    ['2027-01-10'],
  ])
})

test('no other date can be opened', async () => {
  const app = await openDaily('2027-01-10T12:00')
  for (const date of ['2027-01-09', '2027-01-11']) await app.call('openDaily', date)
  expect(await dateShown(app)).toBe('2027-01-10')
})

test.each([
  ['forward', ['2027-03-13T23:59', '2027-03-14T00:00', '2027-03-15T00:00']],
  ['back', ['2027-11-06T00:00', '2027-11-07T23:59', '2027-11-08T00:00']],
])('a streak runs across the clocks going %s', async (_, times) => {
  vi.stubEnv('TZ', 'America/New_York')
  const app = await openDaily('2027-01-01T12:00')
  for (const time of times) {
    app.setClock(time)
    expect(await dateShown(app)).toBe(time.slice(0, 10))
    await app.guess('daily', dailyNumber(time.slice(0, 10)))
  }
  expect(await streak(app)).toBe(3)
})

test('setting the clock back loses nothing and gives no second attempt', async () => {
  const app = await openDaily('2027-01-10T12:00')
  await app.guess('daily', dailyNumber('2027-01-10'))
  app.setClock('2027-01-11T12:00')
  await app.guess('daily', missOn('2027-01-11'))

  const earlier = await openDaily('2027-01-10T08:00', app.folder)
  expect(await earlier.game()).toMatchObject({ outcome: 'won', origin: { date: '2027-01-10' } })
  earlier.setClock('2027-01-11T13:00')
  await earlier.guess('daily', dailyNumber('2027-01-11'))
  expect([(await earlier.game()).turns.length, await streak(earlier)]).toEqual([2, 2])
})
