import { app } from 'electron'
import { DEV_SERVER } from './protocol'

const NETWORK = ['*://*/*', 'ws://*/*', 'wss://*/*']

/** Denies all that the app never needs. Must run before the app is ready. */
export function installGuards(): void {
  // Windows would otherwise look for a proxy on the network, though HiLo makes no request.
  app.commandLine.appendSwitch('no-proxy-server')

  app.on('session-created', (session) => {
    // Left alone, the spell checker downloads a dictionary even when it is turned off.
    session.setSpellCheckerLanguages([])
    session.setSpellCheckerEnabled(false)
    session.setPermissionRequestHandler((_contents, _permission, respond) => respond(false))
    session.setPermissionCheckHandler(() => false)
    session.on('will-download', (event) => event.preventDefault())
    if (!DEV_SERVER)
      session.webRequest.onBeforeRequest({ urls: NETWORK }, (_request, respond) => respond({ cancel: true }))
  })

  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => {
      // The page may only load itself again, as it does after a fault.
      if (event.url !== contents.getURL()) event.preventDefault()
    })
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
}
