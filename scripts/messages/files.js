import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'

/** @import { LanguageFile } from '../../src/shared/messages/language' */

export const MESSAGES_FOLDER = 'src/shared/messages'

/**
 * Every language but English, for tests and packaging, which run outside the bundler.
 * @returns {(LanguageFile & { code: string })[]}
 */
export function readTranslations() {
  const folder = join(import.meta.dirname, '../..', MESSAGES_FOLDER)
  return readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .map((file) => ({
      ...JSON.parse(readFileSync(join(folder, file), 'utf8')),
      code: basename(file, '.json'),
    }))
}
