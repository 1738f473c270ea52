import { readFileSync } from 'node:fs'
import { readTranslations } from '../messages/files.js'

/** What the languages add to the entry in a Linux desktop's menu. */
export function translatedLines() {
  return Object.fromEntries(
    readTranslations().map(({ code, desktopComment }) => [`Comment[${code}]`, desktopComment]),
  )
}

export function desktopEntry() {
  const lines = Object.entries(translatedLines()).map(([key, value]) => `${key}=${value}\n`)
  return readFileSync('resources/hilo.desktop', 'utf8') + lines.join('')
}
