const DOUBLE_PRESS_MS = 500

/**
 * Makes a held or doubled press count once. Without this it would spend a second guess on a control
 * marked `data-once`, or skip a result by pressing the `data-next-game` button that has just taken the focus.
 */
export function ignoreDoublePresses(): void {
  let lastEnter = { time: -Infinity, target: null as EventTarget | null }
  const forgetTarget = (): void => void (lastEnter.target = null)

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return forgetTarget()
    const isQuick = event.timeStamp - lastEnter.time < DOUBLE_PRESS_MS
    const isDoubled =
      isQuick &&
      (isIn(event, '[data-next-game]') || (isIn(event, '[data-once]') && event.target === lastEnter.target))
    if (event.repeat || event.isComposing || isDoubled) event.preventDefault()
    else lastEnter = { time: event.timeStamp, target: event.target }
  }

  function onClick(event: MouseEvent): void {
    if (event.detail < 2 || !isIn(event, 'button:is([data-once], [data-once] *, [data-next-game])')) return
    event.preventDefault()
    event.stopPropagation()
  }

  addEventListener('keydown', onKeyDown, true)
  addEventListener('input', forgetTarget, true)
  addEventListener('click', onClick, true)
}

/** The key of a one-key shortcut in lower case, or null if the press is meant for something else. */
export function shortcutKey(event: KeyboardEvent): string | null {
  const isTaken = event.ctrlKey || event.metaKey || event.altKey || event.repeat
  return isTaken || isIn(event, 'input[type=text], select, dialog') ? null : event.key.toLowerCase()
}

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null
}
