/** Every word that a user reads, for the page, the menus and the native dialogs alike. */
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser'
import type { GetICUArgs } from '@schummar/icu-type-parser'
import { IntlMessageFormat, type Formatters } from 'intl-messageformat'
import { memo } from '../memo'
import { ENGLISH, type english, type Language, type MessageKey } from './language'
import { dateLocale, numberFormat, numberLocale } from './region'

export type { MessageKey }

/** The named values that a message takes, read from its English text by the compiler. */
export type Values<Key extends MessageKey> = GetICUArgs<
  (typeof english)[Key],
  { ICUArgument: string; ICUNumberArgument: number | bigint; ICUDateArgument: number }
>

/** The key of a message that takes no values. */
export type PlainKey = {
  [Key in MessageKey]: (typeof english)[Key] extends `${string}{${string}` ? never : Key
}[MessageKey]

const FIRST_STRONG_ISOLATE: MessageFormatElement = { type: TYPE.literal, value: '\u2068' }
const END_OF_ISOLATE: MessageFormatElement = { type: TYPE.literal, value: '\u2069' }

const formatters: Formatters = {
  getNumberFormat: (_locales, options) =>
    numberFormat(numberLocale(inUse()), options as Intl.NumberFormatOptions),
  getDateTimeFormat: (_locales, options) => new Intl.DateTimeFormat(dateLocale(inUse()), options),
  getPluralRules: (locales, options) => new Intl.PluralRules(locales, options),
}

const compiled = memo<string, IntlMessageFormat>()
let inUse = (): Language => ENGLISH

/** It is asked for each message, so that the page can follow a change as it follows any other state. */
export function followLanguage(source: () => Language): void {
  inUse = source
}

export function currentLanguage(): Language {
  return inUse()
}

/** The locale to give `Intl` for words, as in sorting. Numbers and dates go through `format.ts`. */
export function locale(): string {
  return inUse().locale
}

export function direction(): Language['direction'] {
  return inUse().direction
}

/** A code such as `US`. If the system names no region, the language's most likely one. */
export function region(): string {
  return inUse().region ?? new Intl.Locale(locale()).maximize().region ?? '001'
}

export function t(key: PlainKey): string
export function t<Key extends MessageKey>(key: Key, values: Values<Key>): string
export function t(key: MessageKey, values?: object): string {
  const language = inUse()
  if (!values) return language.messages[key]
  const message = compiled(`${language.code} ${key}`, () => compile(language, key))
  return String(message.format({ ...values }))
}

function compile({ messages, locale, direction }: Language, key: MessageKey): IntlMessageFormat {
  const message = parse(messages[key], { ignoreTag: true })
  return new IntlMessageFormat(direction === 'rtl' ? isolateValues(message) : message, locale, undefined, {
    formatters,
  })
}

/** Lets each text value, such as a name or a code, keep its own direction inside a right-to-left sentence. */
function isolateValues(message: MessageFormatElement[]): MessageFormatElement[] {
  return message.flatMap((element): MessageFormatElement[] => {
    if (element.type === TYPE.argument) return [FIRST_STRONG_ISOLATE, element, END_OF_ISOLATE]
    if (!('options' in element)) return [element]
    const options = Object.entries(element.options).map(([name, { value }]) => [
      name,
      { value: isolateValues(value) },
    ])
    return [{ ...element, options: Object.fromEntries(options) }]
  })
}
