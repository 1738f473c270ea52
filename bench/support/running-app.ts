import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type { Readable, Writable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { DevTools } from './devtools'
import { cpuMilliseconds, pssMegabytes } from './processes'

export const HILO = join(import.meta.dirname, '../..')
export const BARE = join(import.meta.dirname, '../bare')
/** For both apps. Neither adds any of its own. */
export const FLAGS = ['--disable-gpu', '--lang=en', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])]

const ELECTRON: string = createRequire(import.meta.url)('electron')
/** Long enough for the housekeeping that follows a launch or a game. */
const SETTLE_MS = 3000
/** An app that has taken no key by then is ended, which fails its part. */
const LONGEST_LAUNCH_MS = 120_000
const NAMED_KEYS: Record<string, [text: string, code: number]> = { Enter: ['\r', 13], Escape: ['', 27] }

interface Evaluation<Result> {
  result: { value: Result }
  exceptionDetails?: { exception: { description: string } }
}

/** HiLo or the bare window, opened on a focused text field. */
export class RunningApp {
  /** From starting the process until a typed digit was in the field. */
  launchMs = 0
  #sessionId = ''

  private constructor(
    private readonly child: ChildProcess,
    readonly devTools: DevTools,
  ) {}

  static async use<Result>(
    folder: string,
    profile: string,
    measure: (app: RunningApp) => Result | Promise<Result>,
  ): Promise<Result> {
    const start = performance.now()
    const args = [folder, `--user-data-dir=${profile}`, '--remote-debugging-pipe', ...FLAGS]
    const child = spawn(ELECTRON, args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] })
    const exited = once(child, 'exit')
    const app = new RunningApp(child, new DevTools(child.stdio[3] as Writable, child.stdio[4] as Readable))
    const deadline = setTimeout(() => child.kill(), LONGEST_LAUNCH_MS)
    try {
      await app.#attach()
      await app.#typeUntilAccepted()
      app.launchMs = performance.now() - start
      clearTimeout(deadline)
      await app.clearField()
      return await measure(app)
    } finally {
      clearTimeout(deadline)
      child.kill()
      await exited
    }
  }

  /** Runs a function in the page. It can use nothing from outside itself but its arguments. */
  async run<Args extends unknown[], Result>(
    inPage: (...args: Args) => Result | Promise<Result>,
    ...args: Args
  ): Promise<Result> {
    // tsx wraps named functions in `__name`.
    const expression = `{ const __name = (f) => f; (${inPage})(...${JSON.stringify(args)}) }`
    const { result, exceptionDetails } = await this.send<Evaluation<Result>>('Runtime.evaluate', {
      expression,
      awaitPromise: true,
      returnByValue: true,
    })
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description)
    return result.value
  }

  send<Result>(method: string, params?: object): Promise<Result> {
    return this.devTools.send(method, params, this.#sessionId)
  }

  async press(key: string): Promise<void> {
    const [text, windowsVirtualKeyCode] = NAMED_KEYS[key] ?? [key, key.charCodeAt(0)]
    await this.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text, windowsVirtualKeyCode })
    await this.send('Input.dispatchKeyEvent', { type: 'keyUp', key, windowsVirtualKeyCode })
  }

  /** Milliseconds from a key press until the frame is painted in which the page has answered it. */
  async timeKey(key: string, answeredIn: string | null): Promise<number> {
    await this.run(watchForAnswer, answeredIn)
    // A pause as a player makes, of no fixed length so that presses fall anywhere within a frame.
    await sleep(40 + Math.random() * 17)
    await this.press(key)
    return this.run(() => Reflect.get(window, 'answered') as Promise<number>)
  }

  clearField(): Promise<void> {
    return this.run(() => void Object.assign(document.activeElement ?? {}, { value: '' }))
  }

  settle(): Promise<void> {
    return sleep(SETTLE_MS)
  }

  megabytes(): number {
    return pssMegabytes(this.child.pid ?? 0)
  }

  async idlePercent(milliseconds: number): Promise<number> {
    const before = cpuMilliseconds(this.child.pid ?? 0)
    await sleep(milliseconds)
    const after = [...cpuMilliseconds(this.child.pid ?? 0)]
    const used = after.reduce((sum, [thread, time]) => sum + Math.max(0, time - (before.get(thread) ?? 0)), 0)
    return (100 * used) / milliseconds
  }

  async #attach(): Promise<void> {
    type Targets = { targetInfos: { targetId: string; title: string }[] }
    for (; !this.#sessionId; await sleep(5)) {
      const { targetInfos } = await this.devTools.send<Targets>('Target.getTargets')
      // A page has its title once it has replaced the window's first, empty document.
      const { targetId } = targetInfos.find(({ title }) => title === 'HiLo' || title === 'Bare') ?? {}
      if (!targetId) continue
      const attached = this.devTools.send<{ sessionId: string }>('Target.attachToTarget', {
        targetId,
        flatten: true,
      })
      this.#sessionId = (await attached).sessionId
    }
  }

  async #typeUntilAccepted(): Promise<void> {
    await this.run(waitForField)
    do await this.press('5')
    while (!(await this.run(() => document.querySelector<HTMLInputElement>('input:focus')?.value)))
  }
}

async function waitForField(): Promise<void> {
  while (!document.activeElement?.matches('input[type=text]')) await new Promise(requestAnimationFrame)
}

/** The answer is a change within the element that `selector` names, or else the typed character. */
function watchForAnswer(selector: string | null): void {
  const pressed = new Promise<Event>((resolve) => addEventListener('keydown', resolve, { once: true }))
  const changed = new Promise((resolve) => {
    const label = selector && document.querySelector(selector)
    if (!label) return addEventListener('input', resolve, { once: true })
    new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(label, { childList: true })
  })
  // A task queued during a frame runs once that frame is painted.
  const painted = changed.then(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))
  const answered = painted.then(async () => performance.now() - (await pressed).timeStamp)
  Object.assign(window, { answered })
}
