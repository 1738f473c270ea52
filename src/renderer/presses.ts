/** Two presses closer than this are one doubled press. Deliberate ones can come 350 ms apart. */
const DOUBLE_PRESS_MS = 300
/** A result is on screen at least this long before Enter can skip it. */
const READING_MS = 500
const CONTROLS = 'button, label, summary, select, [type=checkbox], [type=radio]'

let lastClick: { x: number; y: number } | undefined

export function ignoreStrayPresses(): void {
  ignoreStrayClicks()
  ignoreStrayEnters()
}

/** The later clicks of a double click neither repeat its action nor press what has appeared under the pointer. */
function ignoreStrayClicks(): void {
  let accepted = { time: -Infinity, control: null as Element | null, name: '' }
  let isStray = false

  function onMouseDown(event: MouseEvent): void {
    const control = closest(event, CONTROLS)
    const name = control?.textContent ?? ''
    const isSame = control === accepted.control || name === accepted.name
    const isQuick = event.timeStamp - accepted.time < DOUBLE_PRESS_MS
    isStray = control !== null && event.detail > 1 && (isQuick || !isSame)
    if (isStray) event.preventDefault()
    else accepted = { time: event.timeStamp, control, name }
  }

  function onClick(event: MouseEvent): void {
    const isByPointer = event.detail > 0
    lastClick = isByPointer ? { x: event.clientX, y: event.clientY } : undefined
    if (!isByPointer || !isStray) return
    event.preventDefault()
    event.stopPropagation()
  }

  addEventListener('mousedown', onMouseDown, true)
  addEventListener('click', onClick, true)
}

/**
 * A held or doubled Enter would spend a second guess on a control marked `data-once`, or skip a result by pressing
 * the `data-next-game` button that has just taken the focus. So would the Enter after a number typed too late.
 */
function ignoreStrayEnters(): void {
  let lastEnter = { time: -Infinity, target: null as EventTarget | null }
  let followsDigit = false
  const forgetTarget = (): void => void (lastEnter.target = null)

  function isStray(event: KeyboardEvent): boolean {
    const wait = event.timeStamp - lastEnter.time
    if (event.repeat || event.isComposing) return true
    if (closest(event, '[data-next-game]')) return followsDigit || wait < READING_MS
    return (
      closest(event, '[data-once]') !== null && event.target === lastEnter.target && wait < DOUBLE_PRESS_MS
    )
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') forgetTarget()
    else if (isStray(event)) event.preventDefault()
    else lastEnter = { time: event.timeStamp, target: event.target }
    followsDigit = isLooseDigit(event) && closest(event, '[data-next-game]') !== null
  }

  addEventListener('keydown', onKeyDown, true)
  addEventListener('input', forgetTarget, true)
}

export function isUnderLastClick(element: Element): boolean {
  return lastClick !== undefined && element.contains(document.elementFromPoint(lastClick.x, lastClick.y))
}

/** Whether the press types a digit where nothing takes text. */
export function isLooseDigit(event: KeyboardEvent): boolean {
  return isFree(event) && /^\p{Nd}$/u.test(event.key)
}

/**
 * The key of a one-key shortcut in lower case, or null if the press is meant for something else. A key that types
 * no Latin letter or digit, as on a Russian keyboard or in AZERTY's top row, goes by its position.
 */
export function shortcutKey(event: KeyboardEvent): string | null {
  if (!isFree(event) || event.repeat) return null
  const byPosition = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1]
  return (/^[a-z\d]$/i.test(event.key) ? event.key : (byPosition ?? event.key)).toLowerCase()
}

function isFree(event: KeyboardEvent): boolean {
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey
  return !hasModifier && !closest(event, 'input[type=text], textarea, select, dialog')
}

function closest({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null
}
