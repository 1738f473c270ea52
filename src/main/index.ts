import { app, dialog, Menu } from 'electron'
import { enableCompileCache, flushCompileCache } from 'node:module'
import { join } from 'node:path'
import type { Application } from './shell/application'
import { codeArgument } from './shell/command-line'
import { installGuards } from './shell/guards'
import { registerScheme } from './shell/protocol'
import { adaptToSystem } from './shell/system'

/** Writing the cache can wait until the first screen is surely up. */
const CACHE_DELAY_MS = 1500

const code = codeArgument(process.argv)

// The code travels as data, because Chromium reorders a second launch's arguments.
if (app.requestSingleInstanceLock({ code })) run()
else app.quit()

function run(): void {
  // All of these must come before Electron is ready.
  adaptToSystem()
  registerScheme()
  installGuards()
  // Electron would otherwise build a menu of its own, only to have it replaced.
  Menu.setApplicationMenu(null)

  const started = start()
  // With no window, the process would stay unseen and hold the lock against the next launch.
  started.catch((error: unknown) => {
    dialog.showErrorBox(app.name, String(error))
    app.exit(1)
  })
  app.on('second-instance', async (_event, _args, _folder, data) => {
    const application = await started
    const received: unknown = Object(data).code
    if (typeof received === 'string') application.receiveCode(received)
    application.showWindow()
  })
  app.on('activate', async () => (await started).showWindow())
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit()
  })
}

async function start(): Promise<Application> {
  // Not compiling the app afresh saves about 4% of a launch. Only what is loaded after this call is cached.
  enableCompileCache(join(app.getPath('sessionData'), 'Compile Cache'))
  setTimeout(flushCompileCache, CACHE_DELAY_MS)
  const { Application } = await import('./shell/application')

  const application = new Application()
  app.on('will-quit', () => application.close())
  if (code !== null) application.receiveCode(code)
  await app.whenReady()
  await application.start()
  return application
}
