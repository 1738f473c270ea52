import { followLanguage } from '../shared/messages'
import { ENGLISH } from '../shared/messages/language'
import { loadLanguage } from '../shared/messages/languages'

let language = $state.raw(ENGLISH)
let wanted = { code: ENGLISH.code, shown: Promise.resolve() }

// Whatever draws a message then reads this state, and so is drawn again when it changes.
followLanguage(() => language)

/** Settles once the page is in that language. */
export function showInLanguage(code: string): Promise<void> {
  if (code !== wanted.code) wanted = { code, shown: load(code) }
  return wanted.shown
}

async function load(code: string): Promise<void> {
  const loaded = await loadLanguage(code)
  if (code !== wanted.code) return
  language = loaded
  Object.assign(document.documentElement, { lang: loaded.code, dir: loaded.direction })
}
