/** Makes calls to the main process, and holds the latest view. */
import type { Bridge, DialogName } from '../shared/bridge'
import type { Argument, CallName, Result } from '../shared/contract'
import { MAX_TEXT_LENGTH } from '../shared/limits'
import type { AppView } from '../shared/views/app'
import { giveFocus } from './focus'
import { withLastResort } from './failure/last-resort'
import { showInLanguage } from './language.svelte'
import { withProgress } from './progress'
import { undoButton } from './undo'

declare const hilo: Bridge

let latest = $state.raw<AppView>()

class AppState {
  isFullScreen = $state(false)
  dialog = $state<DialogName | null>(null)

  get view(): AppView {
    if (!latest) throw new Error('No view has arrived yet')
    return latest
  }
}

export const app = new AppState()

export type Send = <Name extends CallName>(
  name: Name,
  ...[argument]: Argument<Name> extends undefined ? [] : [Argument<Name>]
) => Promise<Result<Name>>

/** Makes a call, and rejects if it fails. Screens use it through `call` and `fetched`, which deal with that. */
export const send: Send = async (name, ...[argument]) => {
  const { result, view } = await hilo.call(name, argument as Argument<typeof name>)
  if (view === 'failed') reportError(new Error('There is no view'))
  else if (view) await accept(view).catch(reportError)
  return result
}

/** Makes a call for the user. If it fails, they are told, and may try again. */
export const call: Send = (name, ...argument) => withLastResort(() => withProgress(send(name, ...argument)))

/** Typed text, cut to what a call may carry. */
export function typed(text: string): string {
  return text.slice(0, MAX_TEXT_LENGTH)
}

async function accept(view: AppView): Promise<void> {
  if (view.revision > (latest?.revision ?? 0)) latest = view
  await showInLanguage(app.view.language)
}

let mayStartGame: (() => Promise<boolean>) | undefined

/** Lets a control hold back New Game, until the function that this returns is called. */
export function guardNewGame(guard: () => Promise<boolean>): () => void {
  mayStartGame = guard
  return () => {
    if (mayStartGame === guard) mayStartGame = undefined
  }
}

export async function startNewGame(): Promise<void> {
  if (!mayStartGame || (await mayStartGame())) await call('newGame')
}

function newGameFromMenu(): void {
  if (document.querySelector('dialog[open]')) return
  // The focus moves as for a click on the button. That also commits what a field holds, such as a custom bound.
  giveFocus(document.querySelector('[data-new-game]') ?? document.querySelector('main'))
  void startNewGame()
}

function undoFromMenu(): void {
  const button = undoButton()
  if (button) button.click()
  else void call('undoTyping')
}

hilo.onPush((push) => {
  if (push.kind === 'view') void accept(push.view)
  else if (push.kind === 'dialog') app.dialog = push.dialog
  else if (push.kind === 'undo') undoFromMenu()
  else if (push.kind === 'full-screen') app.isFullScreen = push.isOn
  else newGameFromMenu()
})
