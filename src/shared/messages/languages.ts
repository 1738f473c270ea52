/** Every `CODE.json` in this folder is a language. The bundler finds them, so no list has to be kept. */
import { ENGLISH, type Language, type LanguageFile } from './language'

const FILES = import.meta.glob<LanguageFile>('./*.json', { import: 'default' })
const PARTS = import.meta.glob<object>('./*/*.json', { import: 'default' })

/** Filled in by the build, so that listing the languages loads none of them. */
declare const TRANSLATION_NAMES: Record<string, string>

/** By code, each in its own words. */
export const LANGUAGE_NAMES = { [ENGLISH.code]: ENGLISH.name, ...TRANSLATION_NAMES }

export async function loadLanguage(code: string): Promise<Language> {
  const file = await FILES[`./${code}.json`]?.()
  if (!file) return ENGLISH
  const parts = Object.entries(PARTS).flatMap(([path, load]) => (path.startsWith(`./${code}/`) ? load() : []))
  // Tests refuse a missing message, but a translation in progress can be tried out.
  return {
    ...file,
    code,
    messages: Object.assign(Object.create(null), ENGLISH.messages, ...(await Promise.all(parts))),
  }
}
