import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'

/** @import { Language, LanguageFile } from '../../src/shared/messages/language' */

export const MESSAGES_FOLDER = 'src/shared/messages'

/** @param {string} folder */
function jsonFilesIn(folder) {
  return readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .map((file) => ({
      name: basename(file, '.json'),
      content: JSON.parse(readFileSync(join(folder, file), 'utf8')),
    }))
}

/**
 * Every language but English, for the build, the tests and packaging.
 * @returns {(LanguageFile & Language)[]}
 */
export function readTranslations() {
  return jsonFilesIn(MESSAGES_FOLDER).map(({ name: code, content }) => ({
    ...content,
    code,
    messages: Object.assign({}, ...jsonFilesIn(join(MESSAGES_FOLDER, code)).map((part) => part.content)),
  }))
}
