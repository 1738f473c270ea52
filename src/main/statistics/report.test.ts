import { expect, test } from 'vitest'
import { dailyNumber } from '../engine/daily'
import { makeCode } from '../engine/codes'
import { upTo } from '../testing/chance'
import { open } from '../testing/harness'

test('played is won plus lost plus given up, and the batting line agrees', async () => {
  const app = open()
  await app.play('hot-cold', 37, 25, 10, 40, 37)
  await app.play('hot-cold', 15, 15)
  await app.play('hot-cold', 50, ...upTo(8))
  await app.play('hot-cold', 50)
  await app.play('hot-cold', 50, 1)
  await app.play('hot-cold', 9, 15, 9)
  expect((await app.shown()).announcements).toContainEqual({ kind: 'batting', played: 5, won: 3 })

  const { totals, guesses, games } = await app.statistics('hot-cold')
  expect(totals).toEqual({ played: 5, won: 3, lost: 1, givenUp: 1, currentStreak: 1, bestStreak: 2 })
  expect(guesses).toMatchObject({ fewest: 1, mean: 7 / 3 })
  expect(guesses.histogram.map(({ games }) => games)).toEqual([1, 1, 0, 1])
  expect(guesses.trend.map(({ mean }) => mean)).toEqual([4, 1, 2])
  expect(games.map(({ outcome }) => outcome)).toEqual(['won', 'given-up', 'lost', 'won', 'won'])
  expect(games.at(-1)?.skill).toBe(75)

  const restarted = open(app.folder)
  await restarted.play('hot-cold', 1, 1)
  expect((await restarted.shown()).announcements).toContainEqual({ kind: 'batting', played: 6, won: 4 })
})

test('a game from a code ends with the batting line too, and changes none of its figures', async () => {
  const app = open()
  await app.play('hot-cold', 15, 15)
  const coded = { mode: 'hot-cold', bound: 50, chooser: 'fair', secret: 30, lieAt: null, help: true } as const
  await app.call('enterCode', makeCode(coded))
  await app.guess('hot-cold', 30)
  expect((await app.shown()).announcements).toContainEqual({ kind: 'batting', played: 1, won: 1 })
})

test('a report is kept until the games or the choice change', async () => {
  const app = open()
  await app.play('hilo', 7, 7)
  const first = await app.statistics()
  app.profile.games.history((await app.view()).player.id).forgetRecords()
  expect(await app.statistics()).toBe(first)
  await app.play('hilo', 7, 7)
  expect((await app.statistics()).totals.played).toBe(2)
  expect((await app.statistics('hot-cold')).totals.played).toBe(0)
})

test('each kind of game counts where it should', async () => {
  const app = open()
  await app.play('hot-cold', 37, 25, 10, 40, 37)
  await app.play('hot-cold', 15)
  await app.hint()
  await app.guess('hot-cold', 15)
  await app.call(
    'enterCode',
    makeCode({ chooser: 'fair', lieAt: null, mode: 'hot-cold', bound: 50, secret: 3, help: true }),
  )
  await app.guess('hot-cold', 3)
  await app.guess('daily', dailyNumber('2026-03-01'))
  await app.call('changeSettings', { hotColdChooser: 'devious' })
  await app.play('hot-cold', 1, ...upTo(8).fill(1))

  const ordinary = await app.statistics('hot-cold')
  expect(ordinary).toMatchObject({
    totals: { played: 2, won: 2 },
    guesses: { fewest: 4, mean: 2.5 },
    skill: { mean: 75 },
    games: { length: 3 },
    uncounted: { picked: 1, later: 0 },
    strategy: null,
  })
  expect(ordinary.skill.grades.map(({ guesses }) => guesses)).toEqual([1, 1, 2, 0, 0])
  expect((await app.statistics('daily')).totals).toMatchObject({ played: 1, won: 1, currentStreak: 1 })
  expect((await app.statistics('devious-hot-cold')).totals).toMatchObject({ played: 1, lost: 1 })
})

test('guesses are compared within one bound, and players are kept apart', async () => {
  const app = open()
  await app.play('hilo', 3, 1, 2, 3)
  await app.call('setBound', { name: 'hiloBound', text: '10' })
  await app.play('hilo', 3, 3)
  expect(await app.statistics('hilo')).toMatchObject({
    bounds: [10, 1000],
    bound: 10,
    guesses: { mean: 1 },
    totals: { played: 2 },
  })
  expect((await app.statistics('hilo', 1000)).guesses.mean).toBe(3)

  await app.call('addPlayer', 'Sam')
  expect((await app.statistics('hilo')).totals.played).toBe(0)
})

test('many and long games are paged, binned and averaged without losing any', async () => {
  const app = open()
  for (const secret of upTo(35)) await app.play('hilo', secret, ...(secret % 17 ? [secret] : upTo(secret)))
  const { guesses, pageCount } = await app.statistics()
  expect(guesses.histogram.length).toBeLessThanOrEqual(16)
  expect(guesses.histogram.reduce((sum, { games }) => sum + games, 0)).toBe(35)
  expect(guesses.trend.flatMap(({ firstGame, lastGame }) => upTo(lastGame, firstGame))).toEqual(upTo(35))
  expect(pageCount).toBe(4)
  expect((await app.statistics(null, null, 99)).games.map(({ secret }) => secret)).toEqual([5, 4, 3, 2, 1])
})

test('strategy goes by the latest games, and by guesses made before a hint', async () => {
  const app = open()
  for (const secret of upTo(4)) await app.play('hilo', secret + 5, ...upTo(secret + 5))
  expect((await app.statistics()).strategy?.kind).toBe('steps')

  for (let games = 0; games < 20; games++) await app.play('hilo', 125, 500, 250, 125)
  await app.play('hilo', 9, 500)
  await app.hint()
  await app.guess('hilo', ...upTo(9))
  expect((await app.statistics()).strategy).toMatchObject({ kind: 'halves', guesses: 19 * 3 + 1, stepped: 0 })
})
