/** Every word that a user reads, for the page, the menus and the native dialogs alike. */
import type { GetICUArgs } from '@schummar/icu-type-parser'
import { IntlMessageFormat, type Formatters } from 'intl-messageformat'
import { english } from './en'

export type MessageKey = keyof typeof english

/** The named values that a message takes, read from its English text by the compiler. */
export type Values<Key extends MessageKey> = GetICUArgs<
  (typeof english)[Key],
  { ICUArgument: string; ICUNumberArgument: number | bigint; ICUDateArgument: number }
>

/** The key of a message that takes no values. */
export type PlainKey = {
  [Key in MessageKey]: (typeof english)[Key] extends `${string}{${string}` ? never : Key
}[MessageKey]

/** British, for dates with the day first. */
const LOCALE = 'en-GB'

const formatters: Formatters = {
  // 1000, then 10,000 and up.
  getNumberFormat: (locales, options) =>
    new Intl.NumberFormat(locales, { useGrouping: 'min2', ...(options as Intl.NumberFormatOptions) }),
  getDateTimeFormat: (locales, options) => new Intl.DateTimeFormat(locales, options),
  getPluralRules: (locales, options) => new Intl.PluralRules(locales, options),
}

const parsed = new Map<MessageKey, IntlMessageFormat>()

/** The locale to give `Intl`. */
export function locale(): string {
  return LOCALE
}

export function t(key: PlainKey): string
export function t<Key extends MessageKey>(key: Key, values: Values<Key>): string
export function t(key: MessageKey, values?: object): string {
  if (!values) return english[key]
  const message =
    parsed.get(key) ?? new IntlMessageFormat(english[key], LOCALE, undefined, { formatters, ignoreTag: true })
  parsed.set(key, message)
  return String(message.format({ ...values }))
}
