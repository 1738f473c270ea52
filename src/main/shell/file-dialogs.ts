import { app, BrowserWindow, dialog, type FileFilter, type OpenDialogOptions } from 'electron'
import { stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { HAND_IN_EXTENSIONS } from '../../shared/hand-in-files'
import { t } from '../../shared/messages'
import type { ChosenFolder } from '../storage/chosen-folders'
import type { World } from '../world'

const EXTENSIONS = ['csv', 'json', 'xlsx', 'txt', 'pdf'] as const
type Extension = (typeof EXTENSIONS)[number]

const TO_READ = {
  backup: () => ({ properties: ['openFile'], filters: [filter('json'), anyFile()] }),
  'hand-ins': () => ({
    properties: ['openFile', 'multiSelections'],
    filters: [{ name: t('fileType.handIns'), extensions: HAND_IN_EXTENSIONS }, anyFile()],
  }),
  folder: () => ({ properties: ['openDirectory'] }),
} satisfies Record<string, () => OpenDialogOptions>

/** A share whose server has gone must not hold up the dialog. */
const FOLDER_WAIT_MS = 1000

type FileDialogs = Pick<World, 'chooseFileToWrite' | 'chooseFilesToRead'>

/** Each dialog opens in the folder where the last choice was made. */
export function fileDialogs(lastFolder: ChosenFolder): FileDialogs {
  return {
    async chooseFileToWrite(suggestedName) {
      const folder = await startingFolder(lastFolder.get())
      const { canceled, filePath } = await dialog.showSaveDialog(parent(), {
        // A right-to-left message has unseen direction marks, which do not belong in a file's name.
        defaultPath: join(folder, suggestedName.replace(/\p{Bidi_Control}/gu, '')),
        filters: EXTENSIONS.filter((extension) => suggestedName.endsWith(`.${extension}`)).map(filter),
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      })
      if (canceled) return null
      lastFolder.set(dirname(filePath))
      return filePath
    },

    async chooseFilesToRead(kind) {
      const defaultPath = await startingFolder(lastFolder.get())
      const options = { defaultPath, ...TO_READ[kind]() }
      const { canceled, filePaths } = await dialog.showOpenDialog(parent(), options)
      const [first] = filePaths
      if (canceled || first === undefined) return []
      lastFolder.set(kind === 'folder' ? first : dirname(first))
      return filePaths
    },
  }
}

function filter(extension: Extension): FileFilter {
  return { name: t(`fileType.${extension}`), extensions: [extension] }
}

function anyFile(): FileFilter {
  return { name: t('fileType.any'), extensions: ['*'] }
}

async function startingFolder(last: string | null): Promise<string> {
  if (last !== null && (await isThere(last))) return last
  try {
    return app.getPath('documents')
  } catch {
    // The system has no Documents folder, or it is on a drive that is not connected.
    return app.getPath('home')
  }
}

function isThere(folder: string): Promise<boolean> {
  const answer = stat(folder).then(
    (facts) => facts.isDirectory(),
    () => false,
  )
  return Promise.race([answer, delay(FOLDER_WAIT_MS, false, { ref: false })])
}

function parent(): BrowserWindow {
  const [window] = BrowserWindow.getAllWindows()
  if (!window) throw new Error('There is no window')
  return window
}
