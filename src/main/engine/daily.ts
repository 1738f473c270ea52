import { createHash } from 'node:crypto'

export const DAILY_SETUP = { mode: 'hot-cold', bound: 100 } as const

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

/** Runs of consecutive dates won. Today's game may still be to play without breaking the current run. */
export function dailyStreaks(
  attempts: ReadonlyMap<string, { won: boolean }>,
  today: string,
): { current: number; best: number } {
  const runEndingOn = new Map<string, number>()
  for (const date of [...attempts.keys()].sort()) {
    if (attempts.get(date)?.won) runEndingOn.set(date, (runEndingOn.get(dayBefore(date)) ?? 0) + 1)
  }
  return {
    current: runEndingOn.get(attempts.has(today) ? today : dayBefore(today)) ?? 0,
    best: [...runEndingOn.values()].reduce((best, run) => Math.max(best, run), 0),
  }
}

// Dates are parsed as UTC, where every day is equally long.
export function dayBefore(date: string): string {
  return isoDate(Date.parse(date) - DAY_MS)
}

function isoDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10)
}
