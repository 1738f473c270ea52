import { afterEach, expect, test, vi } from 'vitest'
import { dailyNumber } from '../engine/daily'
import { open, type App } from '../testing/harness'

afterEach(() => void vi.unstubAllEnvs())

async function openDaily(time: string, folder?: string) {
  const app = open(folder, time)
  await app.call('show', 'daily')
  return app
}
const pickDay = (app: App, date: string) => app.call('show', { screen: 'daily', page: { kind: 'day', date } })
const missOn = (date: string) => (dailyNumber(date) % 100) + 1
const dateShown = async (app: App) => Object((await app.game()).source).date
const streak = async (app: App) => (await app.shown()).daily?.streak

test('a player has one attempt, with no hint, no New Game and no free look at the number', async () => {
  const app = await openDaily('2027-01-10T09:00')
  await app.hint()
  await app.giveUp()
  expect(await app.shown()).toMatchObject({
    hint: null,
    game: { outcome: null, bound: 100, guessesRemaining: 9 },
  })

  await app.guess('daily', missOn('2027-01-10'))
  await app.giveUp()
  expect((await app.shown()).announcements[0]).toMatchObject({ kind: 'ending', canPlayAgain: false })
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
  expect([await dateShown(app), (await app.shown()).daily?.otherDates]).toEqual([
    '2027-01-10',
    ['2027-01-11'],
  ])

  await pickDay(app, '2027-01-11')
  await app.guess('daily', dailyNumber('2027-01-11'))
  await pickDay(app, '2027-01-10')
  await app.guess('daily', dailyNumber('2027-01-10'))
  expect([await dateShown(app), await streak(app)]).toEqual(['2027-01-10', 2])
})

test('a guess after the end leaves the result in view', async () => {
  const app = await openDaily('2027-01-10T12:00')
  await app.guess('daily', dailyNumber('2027-01-10'), 5)
  expect((await app.shown()).announcements).toContainEqual(
    expect.objectContaining({ outcome: 'won', guesses: 1 }),
  )
})

test('a game left unfinished before yesterday waits behind today’s', async () => {
  const app = await openDaily('2027-01-10T12:00')
  await app.guess('daily', missOn('2027-01-10'))
  app.setClock('2027-01-12T12:00')
  await app.call('show', 'daily')
  expect([await dateShown(app), (await app.shown()).daily?.otherDates]).toEqual([
    '2027-01-12',
    ['2027-01-10'],
  ])
})

test('no date can be opened that is still to come, or from before last month', async () => {
  const app = await openDaily('2027-01-10T12:00')
  for (const date of ['2026-11-30', '2027-01-11']) await pickDay(app, date)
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
  expect(await earlier.game()).toMatchObject({ outcome: 'won', source: { date: '2027-01-10' } })
  earlier.setClock('2027-01-11T13:00')
  await earlier.guess('daily', dailyNumber('2027-01-11'))
  expect([(await earlier.game()).turns.length, await streak(earlier)]).toEqual([2, 2])
})

/** Wins the Daily that is shown at each local time. */
async function winAt(app: App, ...times: string[]) {
  for (const time of times) {
    app.setClock(time)
    await app.guess('daily', dailyNumber(await dateShown(app)))
  }
}

test('a guess at midnight goes to the game that was on screen', async () => {
  const app = await openDaily('2027-01-08T12:00')
  await app.guess('daily', missOn('2027-01-08'))
  app.setClock('2027-01-10T23:59')
  await pickDay(app, '2027-01-08')
  const { id } = await app.game()
  app.setClock('2027-01-11T00:00')
  await app.call('guess', { game: id, text: String(dailyNumber('2027-01-08')) })
  expect(await app.shown()).toMatchObject({
    game: { id, outcome: 'won' },
    daily: { days: [{ date: '2027-01-08' }] },
  })
})

test('a missed day fills the calendar and never the streak', async () => {
  const app = await openDaily('2027-01-10T12:00')
  await winAt(app, '2027-01-10T12:00')
  app.setClock('2027-01-11T12:00')
  await app.view()
  await winAt(app, '2027-01-12T12:00')
  await pickDay(app, '2027-01-11')
  await winAt(app, '2027-01-12T13:00')
  expect((await app.shown()).daily).toMatchObject({
    streak: 1,
    late: true,
    days: [false, true, false].map((late) => ({ state: 'won', late })),
  })
})

test('an open game holds the streak until the end of the next day, and cannot repair it later', async () => {
  const app = await openDaily('2027-01-07T12:00')
  await winAt(app, '2027-01-07T12:00', '2027-01-08T12:00', '2027-01-09T12:00')
  app.setClock('2027-01-10T12:00')
  await app.guess('daily', missOn('2027-01-10'))
  app.setClock('2027-01-11T23:59')
  expect(await streak(app)).toBe(3)

  await pickDay(app, '2027-01-11')
  await winAt(app, '2027-01-11T23:59', '2027-01-12T12:00')
  await pickDay(app, '2027-01-10')
  await winAt(app, '2027-01-12T13:00')
  expect([await dateShown(app), await streak(app)]).toEqual(['2027-01-10', 2])
})

test('flying over the date line breaks no streak, and gives no second attempt', async () => {
  vi.stubEnv('TZ', 'America/Los_Angeles')
  const app = await openDaily('2027-01-10T22:00')
  await winAt(app, '2027-01-10T22:00')
  vi.stubEnv('TZ', 'Australia/Sydney')
  app.setClock('2027-01-12T08:00')
  expect(await streak(app)).toBe(1)
  await winAt(app, '2027-01-12T08:00', '2027-01-13T08:00')

  vi.stubEnv('TZ', 'America/Los_Angeles')
  app.setClock('2027-01-12T22:00')
  expect([(await app.game()).outcome, await streak(app)]).toEqual(['won', 3])
  await winAt(app, '2027-01-14T12:00')
  expect(await streak(app)).toBe(4)
  app.setClock('2027-01-16T12:00')
  expect(await streak(app)).toBe(0)
})

test('a late game that was chosen stays through midnight, until the player leaves', async () => {
  const app = await openDaily('2027-01-10T23:59')
  await pickDay(app, '2027-01-08')
  const { id } = await app.game()
  await app.call('show', 'daily')
  app.setClock('2027-01-11T00:00')
  expect(await app.shown()).toMatchObject({ game: { id }, daily: { date: '2027-01-08', late: true } })
  await app.call('show', 'daily')
  expect(await dateShown(app)).toBe('2027-01-11')
})

test.for([
  ['chosen', (app: App) => pickDay(app, '2027-01-10')],
  ['being typed into', async (app: App) => app.call('beginTyping', (await app.game()).id)],
] as const)('a game that is %s at midnight stays, and keeps the streak', async ([, touch]) => {
  const app = await openDaily('2027-01-07T12:00')
  await winAt(app, '2027-01-07T12:00', '2027-01-08T12:00', '2027-01-09T12:00')
  app.setClock('2027-01-10T23:59')
  await touch(app)
  const { id } = await app.game()
  app.setClock('2027-01-11T00:00')
  expect(await app.shown()).toMatchObject({
    game: { id },
    daily: { date: '2027-01-10', late: false, streak: 3, due: '2027-01-10' },
  })

  await pickDay(app, '2027-01-11')
  await winAt(app, '2027-01-11T00:01')
  const restarted = await openDaily('2027-01-11T08:00', app.folder)
  await pickDay(restarted, '2027-01-10')
  await winAt(restarted, '2027-01-11T08:00')
  expect(await streak(restarted)).toBe(5)
})

test('yesterday’s game, shown unasked, stays through another midnight', async () => {
  const first = await openDaily('2027-01-09T12:00')
  await first.guess('daily', missOn('2027-01-09'))
  const app = await openDaily('2027-01-10T23:59', first.folder)
  app.setClock('2027-01-11T00:00')
  expect((await app.shown()).daily).toMatchObject({ date: '2027-01-09', late: true })
})

test('a streak does not reach over an unfinished day, which is named and offered first', async () => {
  const app = await openDaily('2027-03-12T12:00')
  await pickDay(app, '2027-03-02')
  await app.guess('daily', missOn('2027-03-02'))
  await pickDay(app, '2027-03-12')
  await winAt(app, '2027-03-12T12:00', '2027-03-13T12:00', '2027-03-14T12:00')
  app.setClock('2027-03-15T12:00')
  await app.guess('daily', missOn('2027-03-15'))
  app.setClock('2027-03-16T12:00')
  await pickDay(app, '2027-03-16')
  await winAt(app, '2027-03-16T12:00')
  expect((await app.shown()).daily).toMatchObject({
    streak: 1,
    due: '2027-03-15',
    otherDates: ['2027-03-15', '2027-03-02'],
    playsSince: '2027-03-12',
  })
  expect((await app.statistics('daily')).totals.bestStreak).toBe(3)
  expect((await openDaily('2027-03-17T08:00', app.folder).then(({ shown }) => shown())).daily).toMatchObject({
    streak: 1,
    due: null,
  })

  await pickDay(app, '2027-03-15')
  await winAt(app, '2027-03-16T13:00')
  expect(await streak(app)).toBe(5)
})

test.for([
  ['on guess', true],
  ['guess on off', true],
  ['on off guess', false],
] as const)('help is on if what is possible was ever seen: %s', async ([steps, hadHelp]) => {
  const app = await openDaily('2027-01-10T12:00')
  for (const step of steps.split(' ')) {
    if (step === 'guess') await app.guess('daily', missOn('2027-01-10'))
    else await app.call('changeSettings', { dailyShowPossible: step === 'on' })
  }
  await app.guess('daily', dailyNumber('2027-01-10'))
  expect((await open(app.folder, '2027-01-10T13:00').game()).hadHelp).toBe(hadHelp)
})

test('advice allows for a costly guess that won', async () => {
  const app = await openDaily('2027-03-01T12:00')
  await app.guess('daily', 17, 10)
  const { review } = (await app.call('review', (await app.game()).id)) ?? {}
  expect(review?.advice).toMatchObject({ guess: 10, hasWon: true })
  expect(review?.rows.map(({ cost }) => cost)).toEqual([0.04, 1 / 6])
})

test('an old date waits while the player looks elsewhere, but the first page is today’s', async () => {
  const app = await openDaily('2027-01-10T12:00')
  await pickDay(app, '2027-01-08')
  for (const screen of ['hilo', 'daily'] as const) await app.call('show', screen)
  expect(await dateShown(app)).toBe('2027-01-08')
  await app.call('show', { screen: 'daily', page: { kind: 'home' } })
  expect(await dateShown(app)).toBe('2027-01-10')
})
