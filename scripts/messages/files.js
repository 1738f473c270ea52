import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'

/** @import { LanguageFile } from '../../src/shared/messages/language' */

export const MESSAGES_FOLDER = 'src/shared/messages'

/**
 * Every language but English, for the build, the tests and packaging.
 * @returns {(LanguageFile & { code: string })[]}
 */
export function readTranslations() {
  return readdirSync(MESSAGES_FOLDER)
    .filter((file) => file.endsWith('.json'))
    .map((file) => ({
      ...JSON.parse(readFileSync(join(MESSAGES_FOLDER, file), 'utf8')),
      code: basename(file, '.json'),
    }))
}
