/** Numbers, dates and lists that stand alone, outside a message. */
import { locale } from '.'

const numberFormats = new Map<string, Intl.NumberFormat>()

/** Formats are kept, because making one costs far more than using it and a table can have thousands of cells. */
export function formatNumber(number: number | bigint, options: Intl.NumberFormatOptions = {}): string {
  const key = locale() + JSON.stringify(options)
  const format =
    numberFormats.get(key) ?? new Intl.NumberFormat(locale(), { useGrouping: 'min2', ...options })
  numberFormats.set(key, format)
  return format.format(number)
}

export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(locale()).format(items)
}

/** For a calendar date written as YYYY-MM-DD. */
export function formatDate(
  date: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'long' },
): string {
  return new Date(date).toLocaleDateString(locale(), { ...options, timeZone: 'UTC' })
}

/** For a moment, in local time. */
export function formatTime(
  time: number,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium', timeStyle: 'short' },
): string {
  return new Date(time).toLocaleString(locale(), options)
}
