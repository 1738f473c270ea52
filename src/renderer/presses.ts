import { wasGivenFocus } from './focus'

/** Two presses closer than this are one doubled press. Deliberate ones can come 350 ms apart. */
const DOUBLE_PRESS_MS = 300
/** What an Enter has brought up is on screen at least this long before another can press it. */
const READING_MS = 500
const TEXT_FIELDS = 'input[type=text], input[type=password], textarea'
const CONTROLS = 'button, label, summary, select, [type=checkbox], [type=radio]'

let lastClick: { x: number; y: number } | undefined

export function ignoreStrayPresses(): void {
  ignoreStrayClicks()
  ignoreStrayEnters()
}

/** The later clicks of a double click neither repeat its action nor press or select what has appeared under the pointer. */
function ignoreStrayClicks(): void {
  let accepted = { time: -Infinity, control: null as Element | null, name: '' }
  let isStray = false

  function onMouseDown(event: MouseEvent): void {
    const control = closest(event, CONTROLS)
    const name = control?.textContent ?? ''
    const isSame = control === accepted.control || name === accepted.name
    const isQuick = event.timeStamp - accepted.time < DOUBLE_PRESS_MS
    isStray = (control ?? accepted.control) !== null && event.detail > 1 && (isQuick || !isSame)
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
 * On every screen, an Enter counts only if it was meant for the control that has the focus now. It was not if it is
 * held, if it comes hard on the last Enter with nothing done in between, or if it ends a number that no field took.
 */
function ignoreStrayEnters(): void {
  let lastEnter: KeyboardEvent | undefined
  let followsLooseDigit = false

  function isStray(event: KeyboardEvent): boolean {
    if (closest(event, 'textarea')) return false
    if (event.repeat || event.isComposing) return true
    if (followsLooseDigit && !closest(event, TEXT_FIELDS)) return true
    if (!lastEnter) return false
    const wait = event.timeStamp - lastEnter.timeStamp
    return event.target === lastEnter.target
      ? wait < DOUBLE_PRESS_MS
      : wait < READING_MS && wasGivenFocus(event.target)
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') lastEnter = undefined
    else if (!isStray(event)) lastEnter = event
    else {
      event.preventDefault()
      event.stopPropagation()
    }
    followsLooseDigit = isLooseDigit(event)
  }

  addEventListener('keydown', onKeyDown, true)
  addEventListener('input', () => (lastEnter = undefined), true)
  addEventListener('pointerdown', () => ([lastEnter, followsLooseDigit] = [undefined, false]), true)
}

export function isUnderLastClick(element: Element): boolean {
  return lastClick !== undefined && element.contains(document.elementFromPoint(lastClick.x, lastClick.y))
}

/** Whether the press types a digit where nothing takes text. */
export function isLooseDigit(event: KeyboardEvent): boolean {
  return isFree(event) && /^\p{Nd}$/u.test(event.key)
}

/** The key of a one-key shortcut, or null if the press is meant for something else. */
export function shortcutKey(event: KeyboardEvent): string | null {
  return isFree(event) && !event.repeat ? keyOf(event) : null
}

/**
 * A key in lower case. One that types no Latin letter or digit, as on a Russian keyboard or in AZERTY's top row,
 * goes by its position.
 */
export function keyOf(event: KeyboardEvent): string {
  const byPosition = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1]
  return (/^[a-z\d]$/i.test(event.key) ? event.key : (byPosition ?? event.key)).toLowerCase()
}

function isFree(event: KeyboardEvent): boolean {
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey
  return !hasModifier && !closest(event, `${TEXT_FIELDS}, select, dialog`)
}

function closest({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null
}
