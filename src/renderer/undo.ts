/** Ctrl+Z and Edit ▸ Undo press the screen's Undo, unless the field that has the focus has text to undo. */
import { keyOf } from './presses'

type Field = HTMLInputElement | HTMLTextAreaElement

/** What was last typed, until it is sent or all undone. */
let typing: { field: Field; text: string } | undefined

export function listenForUndo(): void {
  addEventListener('input', (event) => {
    const field = event.target
    const isText =
      event instanceof InputEvent &&
      (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)
    const isLeft = isText && (field.value !== '' || event.inputType !== 'historyUndo')
    typing = isLeft ? { field, text: field.value } : undefined
  })
  addEventListener('submit', () => (typing = undefined))
  addEventListener('keydown', (event) => {
    const isUndo =
      (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && keyOf(event) === 'z'
    const button = isUndo && undoButton()
    if (!button) return
    event.preventDefault()
    // A key that is held to empty a field must not go on to undo moves.
    if (!event.repeat) button.click()
  })
}

/** The button that Undo would press now. With none, Undo is for text. */
export function undoButton(): HTMLElement | null {
  if (typing?.field === document.activeElement && typing.field.value === typing.text) return null
  const front = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document
  return front.querySelector<HTMLElement>('[data-undo]:not([aria-disabled=true])')
}
