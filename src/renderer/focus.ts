import type { Attachment } from 'svelte/attachments'

const reasons = new WeakMap<HTMLElement, unknown>()
/** The control that the current screen last chose. */
let home: HTMLElement | undefined
let isHomeWaiting = false
let lastGiven: Element | null = null

/** Moves the focus unasked, so that a key that is already on its way was not meant for the element. */
export function giveFocus(element: Element | null): void {
  lastGiven = element
  if (element instanceof HTMLElement) element.focus()
}

export function wasGivenFocus(target: EventTarget | null): boolean {
  return target === lastGiven
}

/** Focuses an element each time it has a new reason to be focused, such as the ID of a new game. */
export function takeFocus(reason: string | boolean | null | undefined): Attachment<HTMLElement> {
  return (element) => {
    const isNew = reason && reasons.get(element) !== reason
    reasons.set(element, reason)
    if (!isNew) return
    home = element
    focusHome()
  }
}

export function focusHome(): void {
  const target = home?.isConnected ? home : document.querySelector('main')
  giveFocus(target)
  // Nothing behind an open dialog can take the focus, so it waits for the dialog to go.
  isHomeWaiting = document.activeElement !== target
}

/** Gives the focus a place whenever the element that had it disappears. */
export function keepFocus(): void {
  new MutationObserver(() => {
    const isLost = document.activeElement === document.body
    if (!isLost && !isHomeWaiting) return
    const dialog = [...document.querySelectorAll<HTMLElement>('dialog[open]')].at(-1)
    if (!dialog) focusHome()
    else if (isLost) giveFocus(dialog.querySelector('[data-first]') ?? dialog.querySelector('button'))
  }).observe(document.body, { childList: true, subtree: true })
}
