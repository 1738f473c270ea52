import type { Attachment } from 'svelte/attachments'

/**
 * Lets the arrow keys, Home and End move the focus among the buttons in an element. They stand in rows of `columns`,
 * or else as the element's own grid has them.
 */
export function arrowKeys(columns?: number): Attachment<HTMLElement> {
  return (element) => {
    function move(event: KeyboardEvent): void {
      const buttons = [...element.querySelectorAll('button')]
      const from = buttons.findIndex((button) => button === event.target)
      const forward = element.matches(':dir(rtl)') ? -1 : 1
      const row = columns ?? getComputedStyle(element).gridTemplateColumns.split(' ').length
      const to = {
        ArrowLeft: from - forward,
        ArrowRight: from + forward,
        ArrowUp: from - row,
        ArrowDown: from + row,
        Home: 0,
        End: buttons.length - 1,
      }[event.key]
      if (to === undefined) return
      event.preventDefault()
      buttons[to]?.focus()
    }
    element.addEventListener('keydown', move)
    return () => element.removeEventListener('keydown', move)
  }
}
