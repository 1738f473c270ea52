import { app, dialog } from 'electron'
import { readFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { t } from '../../shared/messages'
import { SYSTEM_LANGUAGE } from '../../shared/settings'
import { homeOf } from '../storage/format'
import { languageArgument } from './command-line'
import { LanguageChooser } from './language'

export type StartFailure =
  { kind: 'unreachable' | 'read-only' | 'in-use'; folder: string } | { kind: 'unnamed' | 'unexpected' }

/** Says why HiLo cannot start, and what to do. Settles when the user has read it. */
export async function explain(failure: StartFailure): Promise<void> {
  // Before this, Linux has no dialogs.
  await app.whenReady()
  const language = new LanguageChooser(languageArgument(process.argv), app)
  await language.load(language.view(chosenLanguage()).code)

  const message = t('start.failed')
  const detail =
    'folder' in failure ? t(`start.${failure.kind}`, { folder: failure.folder }) : t(`start.${failure.kind}`)
  console.error(message, detail)
  await dialog.showMessageBox({ type: 'error', title: app.name, message, detail, buttons: [t('menu.quit')] })
}

/** Reads the language setting directly. Storage would repair what it reads, and another computer may be using the folder. */
function chosenLanguage(): string {
  try {
    const file = join(app.getPath('userData'), 'data', homeOf(hostname()), 'settings.json')
    return String(JSON.parse(readFileSync(file, 'utf8')).settings.language)
  } catch {
    return SYSTEM_LANGUAGE
  }
}
