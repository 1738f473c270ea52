import { english } from './en'

export type MessageKey = keyof typeof english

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
