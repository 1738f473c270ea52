import type { DailyView } from '../../shared/views/play'
import { DAILY_SETUP, dailyNumber, dailyStreaks, dayBefore, localDate } from '../engine/daily'
import type { Game } from '../engine/game'
import { replay } from '../engine/record'
import type { Context } from './context'
import { deal } from './deal'

/** Today, unless yesterday's game was left unfinished and today's is still untouched. */
export function dailyDateShown(context: Context): string {
  const today = localDate(context.now())
  const player = context.roster.current.id
  const choice = context.dailyChoice
  if (choice?.player === player && choice.madeOn === today) return choice.date

  const unfinished = unfinishedDates(context)
  const isTodayBegun = unfinished.includes(today) || context.archive.dailyAttempts(player).has(today)
  return !isTodayBegun && unfinished.includes(dayBefore(today)) ? dayBefore(today) : today
}

/** The player's recorded attempt at a date, or else a new one. */
export function dailyGame(context: Context, date: string): Game {
  const attempt = context.archive.dailyAttempts(context.roster.current.id).get(date)
  const record = attempt && context.archive.find(attempt.id)
  if (record) return replay(record)
  return deal(context, { ...DAILY_SETUP, origin: { kind: 'daily', date }, secret: dailyNumber(date) })
}

/** Stays on a date that is open to the player, also after its game ends. */
export function chooseDaily(context: Context, date: string): void {
  const today = localDate(context.now())
  if (date !== today && !unfinishedDates(context).includes(date)) return
  context.dailyChoice = { player: context.roster.current.id, date, madeOn: today }
}

export function dailyView(context: Context): DailyView {
  const today = localDate(context.now())
  const shown = dailyDateShown(context)
  return {
    today,
    streak: dailyStreaks(context.archive.dailyAttempts(context.roster.current.id), today).current,
    otherDates: [...new Set([today, ...unfinishedDates(context)])].filter((date) => date !== shown),
  }
}

function unfinishedDates(context: Context): string[] {
  const { id } = context.roster.current
  return context.games.unfinished
    .flatMap(({ player, origin }) => (player === id && origin.kind === 'daily' ? origin.date : []))
    .sort()
}
