import { ipcMain, type IpcMainInvokeEvent } from 'electron'
import { CALL_CHANNEL } from '../../shared/bridge'
import { CONTRACT, type Argument, type CallName } from '../../shared/contract'
import type { AppView } from '../../shared/views/app'
import type { Service } from '../service'
import { isOwnUrl } from './protocol'

/** Receives the window's calls, from the app's own page only. The service checks each argument against the contract. */
export function openGateway(service: Service, onView: (view: AppView) => void): void {
  ipcMain.handle(CALL_CHANNEL, async (event, name: unknown, argument: Argument<CallName>) => {
    if (!isFromOwnPage(event)) throw new Error('The sender is not the app’s page')
    if (!isCallName(name)) throw new Error('There is no such call')
    const response = await service.call(name, argument)
    if (response.view && response.view !== 'failed') onView(response.view)
    return response
  })
}

function isFromOwnPage({ senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame !== null && senderFrame.parent === null && isOwnUrl(senderFrame.url)
}

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(CONTRACT, name)
}
