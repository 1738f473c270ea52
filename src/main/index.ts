import { app, dialog, Menu } from 'electron'
import { enableCompileCache, flushCompileCache } from 'node:module'
import { join } from 'node:path'
import type { Application } from './shell/application'
import { codeArgument } from './shell/command-line'
import { installGuards } from './shell/guards'
import { registerScheme } from './shell/protocol'
import type { StartFailure } from './shell/start-failure'
import { adaptToSystem, useNamedFolder } from './shell/system'

/** Writing the cache can wait until the first screen is surely up. */
const CACHE_DELAY_MS = 1500

const code = codeArgument(process.argv)

// These, and all that `launch` does before it first waits, must come before Electron is ready.
registerScheme()
installGuards()
// Electron would otherwise build a menu of its own, only to have it replaced.
Menu.setApplicationMenu(null)

launch().catch((error: unknown) => {
  console.error(error)
  return fail({ kind: 'unexpected' })
})

async function launch(): Promise<void> {
  const failure = useNamedFolder()
  if (failure) return fail(failure)

  // The code travels as data, because Chromium reorders a second launch's arguments.
  const receipt = `${process.pid}-${Date.now()}`
  if (app.requestSingleInstanceLock({ code, receipt })) return run()

  const refusal = await (await import('./shell/second-launch')).whyRefused(receipt)
  return refusal ? fail(refusal) : app.quit()
}

async function run(): Promise<void> {
  adaptToSystem()
  const started = start()
  app.on('second-instance', async (_event, _args, _folder, data) => {
    const received: Record<string, unknown> = Object(data)
    const { leaveReceipt } = await import('./shell/second-launch')
    leaveReceipt(received.receipt)
    const application = await started
    if (typeof received.code === 'string') application.receiveCode(received.code)
    application.showWindow()
  })
  app.on('activate', async () => (await started).showWindow())
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit()
  })
  await started
}

async function start(): Promise<Application> {
  // Not compiling the app afresh saves about 4% of a launch. Only what is loaded after this call is cached.
  enableCompileCache(join(app.getPath('sessionData'), 'Compile Cache'))
  setTimeout(flushCompileCache, CACHE_DELAY_MS)
  const { Application } = await import('./shell/application')

  const application = new Application()
  if (code !== null) application.receiveCode(code)
  await app.whenReady()
  await application.start()
  return application
}

async function fail(failure: StartFailure): Promise<void> {
  // The next launch should try afresh, and not be handed to this one.
  app.releaseSingleInstanceLock()
  try {
    await (await import('./shell/start-failure')).explain(failure)
  } catch (error) {
    // Not even the words could be loaded.
    dialog.showErrorBox(app.name, String(error))
  }
  app.exit(1)
}
