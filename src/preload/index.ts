import { contextBridge, ipcRenderer, webFrame } from 'electron'
import { CALL_CHANNEL, PUSH_CHANNEL, type Bridge, type Push } from '../shared/bridge'

const bridge: Bridge = {
  call: (name, argument) => ipcRenderer.invoke(CALL_CHANNEL, name, argument),
  onPush: (listener) => void ipcRenderer.on(PUSH_CHANNEL, (_event, push: Push) => listener(push)),
  zoomFactor: () => webFrame.getZoomFactor(),
}

contextBridge.exposeInMainWorld('hilo', bridge)
