import { contextBridge, ipcRenderer, webFrame } from 'electron'
import { CALL_CHANNEL, PUSH_CHANNEL, type Bridge, type Push } from '../shared/bridge'

const REST_MS = 10_000
let resting: ReturnType<typeof setTimeout> | undefined

/** Finished games leave a tenth of the app's memory as garbage, which a page at rest does not collect by itself. */
function freeMemoryAtRest(): void {
  clearTimeout(resting)
  resting = setTimeout(() => webFrame.clearCache(), REST_MS)
}

const bridge: Bridge = {
  call(name, argument) {
    freeMemoryAtRest()
    return ipcRenderer.invoke(CALL_CHANNEL, name, argument)
  },
  onPush: (listener) => void ipcRenderer.on(PUSH_CHANNEL, (_event, push: Push) => listener(push)),
}

contextBridge.exposeInMainWorld('hilo', bridge)
