import { app, BrowserWindow, dialog, type Event, type MessageBoxOptions } from 'electron'
import { t } from '../../shared/messages'

/** Holds back quitting while something cannot be saved, until the user has said that it may be lost. */
export function askBeforeLosing(saveAll: () => boolean): void {
  let state: 'guarding' | 'asking' | 'allowed' = 'guarding'

  async function onQuit(event: Event): Promise<void> {
    if (state === 'allowed' || saveAll()) return
    event.preventDefault()
    if (state === 'asking') return
    state = 'asking'
    const question: MessageBoxOptions = {
      type: 'warning',
      message: t('quit.title'),
      detail: t('quit.text'),
      buttons: [t('quit.stay'), t('quit.anyway')],
      cancelId: 0,
      noLink: true,
    }
    const [window] = BrowserWindow.getAllWindows()
    const { response } = await (window
      ? dialog.showMessageBox(window, question)
      : dialog.showMessageBox(question))
    state = response === 0 ? 'guarding' : 'allowed'
    if (state === 'allowed') app.quit()
  }

  app.on('before-quit', onQuit)
  // On macOS the app goes on, and keeps trying, without its window.
  if (process.platform !== 'darwin')
    app.on('browser-window-created', (_event, window) => window.on('close', onQuit))
}
