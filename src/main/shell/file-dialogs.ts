import { app, BrowserWindow, dialog, type FileFilter } from 'electron'
import { join } from 'node:path'

const CSV: FileFilter = { name: 'Spreadsheet (CSV)', extensions: ['csv'] }
const BACKUP: FileFilter = { name: 'HiLo backup', extensions: ['json'] }

export async function chooseFileToWrite(suggestedName: string): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(parent(), {
    defaultPath: join(app.getPath('documents'), suggestedName),
    filters: [suggestedName.endsWith('.csv') ? CSV : BACKUP],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  return canceled ? null : filePath
}

export async function chooseBackupToRead(): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(parent(), {
    defaultPath: app.getPath('documents'),
    filters: [BACKUP, { name: 'All files', extensions: ['*'] }],
    properties: ['openFile'],
  })
  return filePaths[0] ?? null
}

function parent(): BrowserWindow {
  const [window] = BrowserWindow.getAllWindows()
  if (!window) throw new Error('There is no window')
  return window
}
