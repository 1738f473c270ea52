import { powerMonitor } from 'electron'
import { localDate, nextLocalMidnight } from '../engine/daily'

/** Timers do not notice the clock being set, so none is trusted for longer than this. */
const LONGEST_WAIT_MS = 30_000

/** Calls the listener when the local date changes: at midnight, after sleep, or when the clock is set. */
export function onDateChange(listener: () => void): void {
  let date = localDate(Date.now())
  let timer: NodeJS.Timeout | undefined

  function check(): void {
    const now = Date.now()
    clearTimeout(timer)
    timer = setTimeout(check, Math.min(nextLocalMidnight(now) - now, LONGEST_WAIT_MS))
    if (localDate(now) === date) return
    date = localDate(now)
    listener()
  }

  powerMonitor.on('resume', check)
  check()
}
