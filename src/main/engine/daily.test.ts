import { afterEach, expect, test, vi } from 'vitest'
import { dailyNumber, localDate, nextLocalMidnight } from './daily'
import { dailyStreaks } from './daily-streak'

afterEach(() => void vi.unstubAllEnvs())

test('daily numbers never change', () => {
  const dates = ['2026-12-25', '2026-12-26', '2027-01-01', '2028-02-29', '2100-07-04']
  expect(dates.map(dailyNumber)).toEqual([37, 18, 27, 43, 22])
})

test.each([
  ['Europe/London', '2027-03-28T00:00Z', '2027-03-28', 23],
  ['Europe/London', '2027-10-30T23:00Z', '2027-10-31', 25],
  // Here the clocks skip midnight itself.
  ['America/Santiago', '2026-09-06T04:00Z', '2026-09-06', 23],
  ['Pacific/Kiritimati', '2026-12-31T10:00Z', '2027-01-01', 24],
])('in %s the day from %s is %s and lasts %d hours', (zone, instant, date, hours) => {
  vi.stubEnv('TZ', zone)
  const start = Date.parse(instant)
  const end = nextLocalMidnight(start)
  expect(nextLocalMidnight(start - 1)).toBe(start)
  expect((end - start) / 3_600_000).toBe(hours)
  expect([start - 1, start, end - 1, end].map((time) => localDate(time) === date)).toEqual([
    false,
    true,
    true,
    false,
  ])
})

test('a streak is consecutive dates won, and waits for today’s game', () => {
  const results = {
    '2027-02-25': true,
    '2027-02-27': true,
    '2027-02-28': true,
    '2027-03-01': true,
    '2027-03-02': false,
    '2027-03-03': true,
  }
  const days = Object.entries(results).map(
    ([date, won]) => ({ date, state: won ? 'won' : 'lost', late: false, utcOffset: null }) as const,
  )
  const streaksOn = (today: string) =>
    dailyStreaks(
      days.filter(({ date }) => date <= today),
      Date.parse(`${today}T12:00`),
    )
  const current = (today: string) => streaksOn(today).current
  expect(['2027-03-01', '2027-03-02', '2027-03-03', '2027-03-04', '2027-03-05'].map(current)).toEqual([
    3, 0, 1, 1, 0,
  ])
  expect(streaksOn('2027-03-05').best).toBe(3)
})
