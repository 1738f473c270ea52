/** Words follow the language. Numbers, dates and weeks follow the region, which is a code such as `MX`. */
import { memo } from '../memo'
import { ENGLISH, type Language } from './language'

// Making one of these costs far more than using it, and a table can have thousands of cells.
const locales = memo<string, string>()
const numberFormats = memo<string, Intl.NumberFormat>()

/** The region in a locale such as `es-MX`, `zh-Hans-SG` or `de_CH.UTF-8`. */
export function regionIn(locale: string): string | undefined {
  return /^[a-z]{2,3}(?:[-_][a-z]{4})?[-_]([a-z]{2}|\d{3})(?![a-z\d])/i.exec(locale)?.[1]?.toUpperCase()
}

/** The games' English messages are fixed, numbers included, and one screen must not write numbers in two ways. */
export function numberLocale({ code, locale, region }: Language): string {
  if (!region || code === ENGLISH.code) return locale
  return locales(`numbers ${locale} ${region}`, () => {
    const local = spokenIn(region, locale) ?? mainLocaleOf(region)
    return new Intl.Locale(local, { numberingSystem: 'latn' }).toString()
  })
}

export function dateLocale({ locale, region }: Language): string {
  if (!region) return locale
  return locales(`dates ${locale} ${region}`, () => {
    const spoken = spokenIn(region, locale)
    const clock = new Intl.DateTimeFormat(spoken ?? mainLocaleOf(region), { hour: 'numeric' })
    const { hourCycle } = clock.resolvedOptions()
    // The Daily's calendar has Gregorian months, also where another calendar is usual.
    return new Intl.Locale(spoken ?? locale, { calendar: 'gregory', hourCycle }).toString()
  })
}

/** It writes 1000, then 10,000 and up. */
export function numberFormat(locale: string, options: Intl.NumberFormatOptions = {}): Intl.NumberFormat {
  const key = locale + JSON.stringify(options)
  return numberFormats(key, () => new Intl.NumberFormat(locale, { useGrouping: 'min2', ...options }))
}

/** `Intl` has Spanish as in Mexico, but no German as in Mexico. The region's main language then stands in. */
function spokenIn(region: string, locale: string): string | null {
  const spoken = new Intl.Locale(locale, { region }).toString()
  return regionIn(new Intl.NumberFormat(spoken).resolvedOptions().locale) === region ? spoken : null
}

function mainLocaleOf(region: string): string {
  return `${new Intl.Locale('und', { region }).maximize().language}-${region}`
}
