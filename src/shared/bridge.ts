import type { Argument, CallName, Response } from './contract'
import type { AppView } from './views/app'

export const CALL_CHANNEL = 'call'
export const PUSH_CHANNEL = 'push'

export type DialogName = 'how-to-play' | 'game-code' | 'players'

/** What the main process sends unasked: after a menu command, at midnight, or when saving fails. */
export type Push =
  | { kind: 'view'; view: AppView }
  | { kind: 'dialog'; dialog: DialogName }
  | { kind: 'new-game' | 'undo' }
  | { kind: 'full-screen'; isOn: boolean }

/** All that the preload script gives the page. */
export interface Bridge {
  call: <Name extends CallName>(name: Name, argument: Argument<Name>) => Promise<Response<Name>>
  onPush: (listener: (push: Push) => void) => void
  /** 1 at the actual size. A page cannot tell its zoom from the screen's scaling by itself. */
  zoomFactor: () => number
}
