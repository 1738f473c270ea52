import { app, BrowserWindow, dialog, type FileFilter, type OpenDialogOptions } from 'electron'
import { join } from 'node:path'
import { t } from '../../shared/messages'

const EXTENSIONS = ['csv', 'json', 'xlsx', 'txt'] as const
type Extension = (typeof EXTENSIONS)[number]

const TO_READ = {
  backup: () => ({ properties: ['openFile'], filters: [filter('json'), anyFile()] }),
  'hand-ins': () => ({ properties: ['openFile', 'multiSelections'], filters: [filter('txt'), anyFile()] }),
  folder: () => ({ properties: ['openDirectory'] }),
} satisfies Record<string, () => OpenDialogOptions>

/** Null if the user cancels. */
export async function chooseFileToWrite(suggestedName: string): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(parent(), {
    // A right-to-left message has unseen direction marks, which do not belong in a file's name.
    defaultPath: join(startingFolder(), suggestedName.replace(/\p{Bidi_Control}/gu, '')),
    filters: EXTENSIONS.filter((extension) => suggestedName.endsWith(`.${extension}`)).map(filter),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  return canceled ? null : filePath
}

/** Empty if the user cancels. */
export async function chooseFilesToRead(kind: keyof typeof TO_READ): Promise<string[]> {
  const { canceled, filePaths } = await dialog.showOpenDialog(parent(), {
    defaultPath: startingFolder(),
    ...TO_READ[kind](),
  })
  return canceled ? [] : filePaths
}

function filter(extension: Extension): FileFilter {
  return { name: t(`fileType.${extension}`), extensions: [extension] }
}

function anyFile(): FileFilter {
  return { name: t('fileType.any'), extensions: ['*'] }
}

function startingFolder(): string {
  try {
    return app.getPath('documents')
  } catch {
    // The system has no Documents folder, or it is on a drive that is not connected.
    return app.getPath('home')
  }
}

function parent(): BrowserWindow {
  const [window] = BrowserWindow.getAllWindows()
  if (!window) throw new Error('There is no window')
  return window
}
