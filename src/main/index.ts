import { app } from 'electron'
import { codeArgument } from './shell/command-line'
import { Application } from './shell/application'
import { installGuards } from './shell/guards'
import { skipDefaultMenu } from './shell/menu'
import { registerScheme } from './shell/protocol'
import { adaptToSystem } from './shell/system'

const code = codeArgument(process.argv)

// The code travels as data, because Chromium reorders a second launch's arguments.
if (app.requestSingleInstanceLock({ code })) run()
else app.quit()

function run(): void {
  adaptToSystem()
  registerScheme()
  installGuards()
  skipDefaultMenu()

  const application = new Application()
  if (code !== null) application.receiveCode(code)
  const started = app.whenReady().then(() => application.start())

  app.on('second-instance', (_event, _args, _folder, data) => {
    const received: unknown = Object(data).code
    if (typeof received === 'string') application.receiveCode(received)
    void started.then(() => application.showWindow())
  })
  app.on('activate', () => void started.then(() => application.showWindow()))
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit()
  })
  app.on('will-quit', () => application.close())
}
