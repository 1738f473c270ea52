/** Numbers, dates and lists that stand alone, outside a message. */
import { currentLanguage, locale, t } from '.'
import { dateLocale, numberFormat, numberLocale } from './region'

export function formatNumber(number: number | bigint, options?: Intl.NumberFormatOptions): string {
  // A unit, as in “3 years”, is a word, which the region's own language must not supply.
  return numberFormat(options?.unit ? locale() : numberLocale(currentLanguage()), options).format(number)
}

export function usesDecimalComma(): boolean {
  return formatNumber(0.5).includes(',')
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
  return new Date(date).toLocaleDateString(dateLocale(currentLanguage()), { ...options, timeZone: 'UTC' })
}

/** For a moment, in local time. */
export function formatTime(
  time: number,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium', timeStyle: 'short' },
): string {
  return new Date(time).toLocaleString(dateLocale(currentLanguage()), options)
}
