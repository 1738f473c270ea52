import { LESSON_FACTS } from '../../lessons'
import * as files from './en'

const PARTS = [...Object.values(files), ...Object.values(LESSON_FACTS).map(({ words }) => words)]

/** The intersection of a union's members. */
type Joined<Part> = (Part extends unknown ? (part: Part) => 0 : never) extends (all: infer All) => 0
  ? All
  : never

/** In ICU message syntax. An object with no prototype is a plain table, and fills in a tenth of the time. */
export const english: Joined<(typeof PARTS)[number]> = Object.assign(Object.create(null), ...PARTS)

export type MessageKey = keyof typeof english

/** The endings of the keys that begin in one way. */
export type KeysUnder<Start extends string, Key = MessageKey> = Key extends `${Start}${infer End}`
  ? End
  : never

/** What a language's `CODE.json` holds. Its messages are in the folder `CODE`. */
export interface LanguageFile {
  /** In the language itself. */
  name: string
  /** For `Intl`: plurals and lists, and numbers and dates where no region is known. */
  locale: string
  direction: 'ltr' | 'rtl'
  /** Shown under the app's name in a Linux desktop's menu. */
  desktopComment: string
}

export interface Language extends Pick<LanguageFile, 'name' | 'locale' | 'direction'> {
  /** The name of its file. */
  code: string
  messages: Record<MessageKey, string>
  /** Where it is being used, if that is known. */
  region?: string
}

/** Built in, because the compiler reads keys and values from it. British, for dates with the day first. */
export const ENGLISH: Language = {
  code: 'en',
  name: 'English',
  locale: 'en-GB',
  direction: 'ltr',
  messages: english,
}
