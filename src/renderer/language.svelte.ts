import { followLanguage } from '../shared/messages'
import { ENGLISH } from '../shared/messages/language'
import { loadLanguage } from '../shared/messages/languages'
import type { LanguageView } from '../shared/views/app'

let words = $state.raw(ENGLISH)
let region = $state<string>()
const language = $derived({ ...words, region })
let wanted = { code: ENGLISH.code, shown: Promise.resolve() }

// Whatever draws a message then reads this state, and so is drawn again when it changes.
followLanguage(() => language)

/** Settles once the page is in that language. */
export function showInLanguage(view: LanguageView): Promise<void> {
  region = view.region
  if (view.code !== wanted.code) wanted = { code: view.code, shown: load(view.code) }
  return wanted.shown
}

async function load(code: string): Promise<void> {
  const loaded = await loadLanguage(code)
  if (code !== wanted.code) return
  words = loaded
  Object.assign(document.documentElement, { lang: loaded.code, dir: loaded.direction })
}
