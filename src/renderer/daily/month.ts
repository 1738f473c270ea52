/** Dates are written YYYY-MM-DD and months YYYY-MM. Both are reckoned in UTC, where every day is equally long. */
import { region } from '../../shared/messages'
import type { DailyView } from '../../shared/views/play'

export type DayState = DailyView['days'][number]['state'] | 'missed' | 'new' | 'earlier'

/** As much of the Daily as a calendar shows. */
export type CalendarDates = Pick<DailyView, 'date' | 'today' | 'firstDate' | 'playsSince' | 'days'>

export function monthOf(date: string): string {
  return date.slice(0, 7)
}

export function addMonths(month: string, months: number): string {
  const first = new Date(month)
  first.setUTCMonth(first.getUTCMonth() + months)
  return monthOf(first.toISOString())
}

/** From 1 for Monday, as the region has it. */
export function firstWeekday(): number {
  return new Intl.Locale('und', { region: region() }).getWeekInfo().firstDay
}

/** The whole weeks that cover a month. `firstDay` counts from 1 for Monday. */
export function weeksOf(month: string, firstDay: number): string[][] {
  const day = new Date(month)
  day.setUTCDate(1 - ((day.getUTCDay() - firstDay + 7) % 7))
  const takeDate = (): string => {
    const date = day.toISOString().slice(0, 10)
    day.setUTCDate(day.getUTCDate() + 1)
    return date
  }

  const weeks: string[][] = []
  while (monthOf(day.toISOString()) <= month) weeks.push(Array.from({ length: 7 }, takeDate))
  return weeks
}

/** Null for a date that cannot be opened. */
export function dayOn(date: string, daily: CalendarDates): { state: DayState; late: boolean } | null {
  const played = daily.days.find((day) => day.date === date)
  if (played) return played
  if (date < daily.firstDate || date > daily.today) return null
  if (date === daily.today) return { state: 'new', late: false }
  return { state: date < daily.playsSince ? 'earlier' : 'missed', late: false }
}
