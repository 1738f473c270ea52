/** Makes one press with real input events, and times it. */
import type { RunningApp } from './running-app'

/** A string that starts with a capital is the beginning of a control's or a heading's name. Any other is a selector. */
type Target = string

export type Press =
  /** A click. */
  | Target
  /** Enter, after this is typed where the focus is. */
  | { enter: string }
  | { key: string }
  | { menu: Target; choose: string }
  /** The text of a file that is dropped on the window. */
  | { drop: string }

/** Milliseconds from the input until a frame is painted. */
interface Times {
  /** With a `shown` that was not there before. */
  result: number
  /** With that, or with a sign that it is on its way. */
  progress: number
}

export async function timePress(app: RunningApp, press: Press, shown: Target): Promise<Times> {
  if (typeof press === 'object' && 'enter' in press) await app.send('Input.insertText', { text: press.enter })
  const point = await app.run(begin, press, shown)
  if (typeof press === 'string') {
    for (const type of ['mousePressed', 'mouseReleased'])
      await app.send('Input.dispatchMouseEvent', { type, button: 'left', clickCount: 1, ...point })
  } else if ('enter' in press) await app.press('Enter')
  else if ('key' in press) await app.press(press.key)
  return app.run(() => Reflect.get(window, 'answered') as Promise<Times>)
}

/** Starts to watch, and gives the point to click. DevTools cannot work a menu or drop a file, so those are done here. */
async function begin(press: Press, shown: Target): Promise<{ x: number; y: number } | undefined> {
  function find(target: Target): Element[] {
    if (!/^[A-Z]/.test(target)) return [...document.querySelectorAll(target)]
    const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document
    return [...within.querySelectorAll('button, label, summary, h1, h2')].filter((each) =>
      (each.ariaLabel ?? each.textContent).trim().startsWith(target),
    )
  }
  let isOver = false
  async function until(target: Target, old: Element[] = []): Promise<Element> {
    for (const start = performance.now(); !isOver && performance.now() - start < 10_000;) {
      await new Promise(requestAnimationFrame)
      const found = find(target).find((each) => !old.includes(each))
      // A task that is queued during a frame runs once that frame is painted.
      if (found) return new Promise((painted) => setTimeout(painted, 0, found))
    }
    throw new Error(`There is no new ${target} in: ${document.body.innerText}`)
  }

  const target = typeof press === 'string' ? press : 'menu' in press ? press.menu : 'main'
  const control = await until(target)
  if (typeof press === 'string') control.scrollIntoView({ block: 'nearest' })
  const input = new Promise<Event>((resolve) => {
    for (const type of ['mouseup', 'keydown', 'change', 'drop'])
      addEventListener(type, resolve, { capture: true, once: true })
  })
  const timeOf = async (target: Target) => (await until(target, find(target))) && performance.now()
  const [result, progress] = [timeOf(shown), timeOf('.waiting, progress, #class-report p')]
  const answered = Promise.all([input, result, Promise.race([result, progress])]).then(
    ([{ timeStamp }, result, progress]) => ({ result: result - timeStamp, progress: progress - timeStamp }),
  )
  Object.assign(window, { answered: answered.finally(() => (isOver = true)) })

  if (typeof press === 'string') {
    const { x, y, width, height } = control.getBoundingClientRect()
    return { x: x + width / 2, y: y + height / 2 }
  }
  if ('menu' in press) {
    const menu = control instanceof HTMLLabelElement ? control.control : control
    Object.assign(menu ?? {}, { value: press.choose })
    menu?.dispatchEvent(new Event('change', { bubbles: true }))
  } else if ('drop' in press) {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File([press.drop], 'chat.txt'))
    dispatchEvent(new DragEvent('drop', { dataTransfer }))
  }
  return undefined
}
