import { createHash } from 'node:crypto'
import type { SourceOf } from '../../shared/vocabulary'

export const DAILY_SETUP = { mode: 'hot-cold', bound: 100, chooser: 'fair' } as const

const DAY_MS = 24 * 60 * 60 * 1000

/** Everyone, on every release, must get the same number for a date, so this never changes. */
export function dailyNumber(date: string): number {
  const digest = createHash('sha256').update(`hilo-daily:${date}`).digest()
  return (digest.readUInt32BE(0) % DAILY_SETUP.bound) + 1
}

/** The local calendar date, as YYYY-MM-DD. */
export function localDate(time: number): string {
  const local = new Date(time)
  return isoDate(Date.UTC(local.getFullYear(), local.getMonth(), local.getDate()))
}

export function nextLocalMidnight(time: number): number {
  const local = new Date(time)
  return new Date(local.getFullYear(), local.getMonth(), local.getDate() + 1).getTime()
}

export function isCalendarDate(text: string): boolean {
  const time = Date.parse(text)
  return !Number.isNaN(time) && isoDate(time) === text
}

/** Minutes east of UTC. */
export function utcOffsetAt(time: number): number {
  return 0 - new Date(time).getTimezoneOffset()
}

/** A Daily is on time if it is begun on its day and ended by the end of the next. */
export function begunDaily(date: string, time: number): SourceOf<'daily'> {
  return { kind: 'daily', date, late: localDate(time) > date, utcOffset: utcOffsetAt(time) }
}

export function endedDaily(source: SourceOf<'daily'>, time: number): SourceOf<'daily'> {
  return { ...source, late: source.late || localDate(time) > addDays(source.date, 1) }
}

// Dates are parsed as UTC, where every day is equally long.
export function addDays(date: string, days: number): string {
  return isoDate(Date.parse(date) + days * DAY_MS)
}

function isoDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10)
}
