/** Words follow the language. Numbers, dates and weeks follow the region, which is a code such as `MX`. */
import { ENGLISH, type Language } from './language'

/** The region in a locale such as `es-MX`, `zh-Hans-SG` or `de_CH.UTF-8`. */
export function regionIn(locale: string): string | undefined {
  return /^[a-z]{2,3}(?:[-_][a-z]{4})?[-_]([a-z]{2}|\d{3})(?![a-z\d])/i.exec(locale)?.[1]?.toUpperCase()
}

/** The games' English messages are fixed, numbers included, and one screen must not write numbers in two ways. */
export function numberLocale(language: Language): string {
  const { code, locale, region } = language
  return region && code !== ENGLISH.code ? localesOf(language, region).numbers : locale
}

export function dateLocale(language: Language): string {
  return language.region ? localesOf(language, language.region).dates() : language.locale
}

interface RegionalLocales {
  numbers: string
  /** Worked out on demand, since the first screen has no date. */
  dates: () => string
}

const known = new Map<string, RegionalLocales>()

function localesOf({ locale }: Language, region: string): RegionalLocales {
  const key = `${locale} ${region}`
  const locales = known.get(key) ?? findLocales(locale, region)
  known.set(key, locales)
  return locales
}

function findLocales(locale: string, region: string): RegionalLocales {
  const spokenThere = new Intl.Locale(locale, { region }).toString()
  // `Intl` has Spanish as in Mexico, but no German as in Mexico. The region's main language then stands in.
  const isKnown = regionIn(new Intl.NumberFormat(spokenThere).resolvedOptions().locale) === region
  const local = isKnown ? spokenThere : `${new Intl.Locale('und', { region }).maximize().language}-${region}`
  let dates: string | undefined
  return {
    numbers: new Intl.Locale(local, { numberingSystem: 'latn' }).toString(),
    dates: () =>
      (dates ??= new Intl.Locale(isKnown ? spokenThere : locale, {
        // The Daily's calendar has Gregorian months, also where another calendar is usual.
        calendar: 'gregory',
        hourCycle: new Intl.DateTimeFormat(local, { hour: 'numeric' }).resolvedOptions().hourCycle,
      }).toString()),
  }
}
