/** Numbers, dates and lists that stand alone, outside a message. */
import { locale, t } from '.'
import { numberFormat } from './number-format'

export function formatNumber(number: number | bigint, options?: Intl.NumberFormatOptions): string {
  return numberFormat(locale(), options).format(number)
}

export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(locale()).format(items)
}

/** A list with no “and” before its last item. */
export function formatSeries(items: readonly string[]): string {
  return items.join(t('app.separator'))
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
