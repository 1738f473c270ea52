import type { DailyDay } from '../../shared/views/play'
import { firstAttempts } from './counting'
import { addDays, endedDaily, localDate, utcOffsetAt } from './daily'
import type { Game } from './game'
import type { GameRecord } from './record'

interface Day extends DailyDay {
  utcOffset: number | null
}

/** Only a flight over the date line moves the clock this far, and it can skip a whole date. */
const DATE_LINE_MINUTES = 12 * 60

/** A player's first attempt at each date's Daily, in the order of the dates. */
export function dailyDays(records: readonly GameRecord[], unfinished: readonly Game[], now: number): Day[] {
  const days = new Map<string, Day>()
  for (const game of [...unfinished, ...firstAttempts(records).values()]) {
    if (game.source.kind !== 'daily') continue
    const source = 'outcome' in game ? game.source : endedDaily(game.source, now)
    const { date, late, seen = false, utcOffset } = source
    const state = !('outcome' in game) ? 'unfinished' : game.outcome === 'won' ? 'won' : 'lost'
    days.set(date, { date, state, late, seen, utcOffset })
  }
  return [...days.values()].sort((one, other) => one.date.localeCompare(other.date))
}

export function countsForStreak({ late, seen }: DailyDay): boolean {
  return !late && !seen
}

/** Runs of consecutive dates won on time. A game that can still be won on time ends no run, and no run reaches over it yet. */
export function dailyStreaks(days: readonly Day[], now: number): { current: number; best: number } {
  let [run, best] = [0, 0]
  let previous: Day | undefined
  let followsOpenGame = false
  for (const day of days.filter(countsForStreak)) {
    if (day.state === 'lost' || !previous || !isInReach(previous, day)) run = 0
    if (day.state === 'won') run = followsOpenGame ? 1 : run + 1
    best = Math.max(best, run)
    followsOpenGame = day.state === 'unfinished'
    previous = day
  }
  const isAlive = previous && isInReach(previous, { date: localDate(now), utcOffset: utcOffsetAt(now) })
  return { current: isAlive ? run : 0, best }
}

/** Whether the player lived through no whole date between two. */
function isInReach(from: Day, to: Pick<Day, 'date' | 'utcOffset'>): boolean {
  const jump = from.utcOffset === null || to.utcOffset === null ? 0 : to.utcOffset - from.utcOffset
  return to.date <= addDays(from.date, jump >= DATE_LINE_MINUTES ? 2 : 1)
}
