/** Every `CODE.json` in this folder is a language. The bundler finds them, so no list has to be kept. */
import { ENGLISH, type Language, type LanguageFile } from './language'

const FILES = import.meta.glob<LanguageFile>('./*.json', { import: 'default' })
// The query makes each a second module, of which only the name is bundled. The messages load on demand.
const NAMES = import.meta.glob<string>('./*.json', { import: 'name', query: '?name', eager: true })

/** By code, each in its own words. */
export const LANGUAGE_NAMES: Record<string, string> = {
  [ENGLISH.code]: ENGLISH.name,
  ...Object.fromEntries(Object.entries(NAMES).map(([path, name]) => [path.slice(2, -'.json'.length), name])),
}

export async function loadLanguage(code: string): Promise<Language> {
  const file = await FILES[`./${code}.json`]?.()
  // Tests refuse a missing message, but a translation in progress can be tried out.
  return file ? { ...file, code, messages: { ...ENGLISH.messages, ...file.messages } } : ENGLISH
}
