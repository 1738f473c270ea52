import type { Attachment } from 'svelte/attachments'

/** Lets the arrow keys move the focus among the buttons in an element, which stand in rows of `columns`. */
export function arrowKeys(columns: number): Attachment<HTMLElement> {
  return (element) => {
    function move(event: KeyboardEvent): void {
      const forward = element.matches(':dir(rtl)') ? -1 : 1
      const step = { ArrowLeft: -forward, ArrowRight: forward, ArrowUp: -columns, ArrowDown: columns }[
        event.key
      ]
      if (!step) return
      event.preventDefault()
      const buttons = [...element.querySelectorAll('button')]
      buttons[buttons.findIndex((button) => button === event.target) + step]?.focus()
    }
    element.addEventListener('keydown', move)
    return () => element.removeEventListener('keydown', move)
  }
}
