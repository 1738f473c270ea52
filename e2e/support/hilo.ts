import { _electron, expect, type ElectronApplication, type Locator, type Page } from '@playwright/test'
import type { Size } from 'electron'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { markFeedbackAsOld, newFeedback } from './feedback'

export const ROOT = join(import.meta.dirname, '../..')
export const ELECTRON: string = createRequire(import.meta.url)('electron')
export const IS_ROOT = process.getuid?.() === 0

export interface LaunchOptions {
  /** The folder of another build. */
  root?: string
  args?: string[]
  env?: Record<string, string>
}

/**
 * The built app in real Electron, worked through roles and labels as a player would.
 *
 * `app.evaluate` goes through the debugger, which can break into the main process halfway through a save. So whatever
 * sets off the app's own code from there first waits for a turn of its own, as a real event does.
 */
export class HiLo {
  /** Uncaught errors and console errors from the page. */
  readonly errors: string[] = []
  /** Errors that a test provokes. They are logged when Electron gets round to it, which may be after the test. */
  provoked?: RegExp
  readonly ended: Promise<void>

  private constructor(
    readonly app: ElectronApplication,
    readonly page: Page,
  ) {
    this.ended = new Promise<void>((resolve) => app.once('close', resolve))
    page.setDefaultTimeout(15_000)
    page.on('pageerror', (error) => this.errors.push(String(error)))
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
    app.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
  }

  static async launch(
    profile: string,
    { root = ROOT, args = [], env = {} }: LaunchOptions = {},
  ): Promise<HiLo> {
    // Playwright sets FORCE_COLOR, and Node warns where NO_COLOR is set too.
    const inherited = Object.entries(process.env).filter(([name]) => name !== 'FORCE_COLOR')
    const app = await _electron.launch({
      args: [
        root,
        `--user-data-dir=${profile}`,
        ...(process.platform === 'linux' ? ['--disable-gpu'] : []),
        '--lang=en-GB',
        ...args,
      ],
      env: { ...(Object.fromEntries(inherited) as Record<string, string>), ...env },
      chromiumSandbox: !IS_ROOT,
      // Playwright would otherwise force the light theme.
      colorScheme: null,
    })
    const hilo = new HiLo(app, await app.firstWindow())
    await hilo.page.locator('main').waitFor()
    return hilo
  }

  get feedback(): Locator {
    return this.page.locator('#feedback')
  }

  get count(): Locator {
    return this.page.locator('#guess-count')
  }

  get field(): Locator {
    return this.textbox('Guess a number:')
  }

  get bound(): Locator {
    return this.page.getByRole('combobox', { name: 'Upper bound', exact: true })
  }

  get chooser(): Locator {
    return this.page.getByRole('combobox', { name: 'Chooser', exact: true })
  }

  get result(): Locator {
    return this.page.getByRole('region', { name: 'Result', exact: true })
  }

  get dialog(): Locator {
    return this.page.getByRole('dialog').last()
  }

  get review(): Locator {
    return this.page.getByRole('table', { name: 'Review' })
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true })
  }

  textbox(name: string): Locator {
    return this.page.getByRole('textbox', { name, exact: true })
  }

  checkbox(name: string): Locator {
    return this.page.getByRole('checkbox', { name, exact: true })
  }

  radio(name: string): Locator {
    return this.page.getByRole('radio', { name, exact: true })
  }

  cell(number: number): Locator {
    return this.page
      .getByRole('toolbar', { name: 'Board' })
      .getByRole('button', { name: new RegExp(`^${number}(,|$)`) })
  }

  /** A figure on the Statistics screen. */
  figure(name: string): Locator {
    return this.page.locator(`dt:text-is("${name}") + dd`)
  }

  async go(screen: string): Promise<void> {
    const item = this.page.getByRole('navigation').getByRole('button', { name: screen, exact: true })
    await item.click()
    await expect(item).toHaveAttribute('aria-current', 'page')
  }

  /** Does something and returns what the game says to it, even if that is the same as before. */
  async answerTo(action: () => Promise<unknown>): Promise<string> {
    await markFeedbackAsOld(this.page)
    await action()
    return newFeedback(this.page)
  }

  press(name: string): Promise<string> {
    return this.answerTo(() => this.button(name).click())
  }

  guess(text: string | number): Promise<string> {
    return this.answerTo(async () => {
      await this.field.fill(String(text))
      await this.page.keyboard.press('Enter')
    })
  }

  /** Presses Enter with a time stamp in milliseconds, so that a doubled press is one however slow the machine. */
  async enterAt(time: number, autoRepeat = false): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page)
    const key = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13, timestamp: time / 1000 }
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', autoRepeat, ...key })
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key })
    await session.detach()
  }

  /** Presses a key as a keyboard with another layout reports it. */
  async pressKey(key: string, code: string): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page)
    for (const type of ['keyDown', 'keyUp'] as const)
      await session.send('Input.dispatchKeyEvent', { type, key, code })
    await session.detach()
  }

  /**
   * Clicks at these times in milliseconds, counting up as the system does for clicks that come close together.
   * `later` is what the later clicks land on, if the first has put something else there.
   */
  async clickRepeatedly(target: Locator, times: number[], later = target): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page)
    const start = Date.now()
    for (const [index, time] of times.entries()) {
      const box = await (index > 0 ? later : target).boundingBox()
      if (!box) throw new Error('There is nothing to click')
      const click = {
        x: box.x + box.width / 2,
        y: box.y + box.height / 2,
        clickCount: index + 1,
        timestamp: (start + time) / 1000,
      }
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await session.send('Input.dispatchMouseEvent', { type, button: 'left', ...click })
    }
    await session.detach()
  }

  /** Waits as a player does to read what an Enter brought up, and presses it again. A quicker one counts as doubled. */
  async readAndEnter(): Promise<void> {
    await this.page.waitForTimeout(550)
    await this.page.keyboard.press('Enter')
  }

  async guessAll(...guesses: number[]): Promise<void> {
    for (const guess of guesses) await this.guess(guess)
  }

  /** Wins a high/low game by halving, and returns the guesses. */
  async halve(least: number, greatest: number): Promise<number[]> {
    const guess = Math.floor((least + greatest) / 2)
    const reply = await this.guess(guess)
    if (/is low\.|higher than/.test(reply)) return [guess, ...(await this.halve(guess + 1, greatest))]
    if (/is high\.|lower than/.test(reply)) return [guess, ...(await this.halve(least, guess - 1))]
    expect(reply).toMatch(/is correct|You won/)
    return [guess]
  }

  async takeHint(): Promise<number> {
    await this.button('Hint').click()
    const text = await this.page.locator('#hint').textContent()
    return Number(/^Try ([\d,]+)/.exec(text ?? '')?.[1]?.replaceAll(',', ''))
  }

  /** Gives up a game that asks first. */
  async giveUp(): Promise<string> {
    await this.button('Give up').click()
    return this.answerTo(() => this.dialog.getByRole('button', { name: 'Give up' }).click())
  }

  async giveName(name: string): Promise<string> {
    await this.textbox('Your name').fill(name)
    return this.press('Start')
  }

  async enterCode(code: string): Promise<void> {
    await this.button('Game code').click()
    await this.textbox('Code').fill(code)
    await this.button('Play this code').click()
    await expect(this.textbox('Code')).toBeHidden()
  }

  async addPlayer(name: string): Promise<void> {
    await this.button(/^Player:/).click()
    await this.textbox('New player').fill(name)
    await this.button('Add').click()
    await expect(this.dialog).toBeHidden()
  }

  async switchTo(name: string): Promise<void> {
    await this.button(/^Player:/).click()
    await this.dialog.getByRole('button', { name, exact: true }).click()
    await expect(this.dialog).toBeHidden()
  }

  async editPlayer(name: string): Promise<void> {
    await this.button(/^Player:/).click()
    await this.button('Edit players').click()
    await this.button(`Edit ${name}`).click()
  }

  async setTheme(theme: 'Light' | 'Dark'): Promise<void> {
    await this.go('Settings')
    await this.radio(theme).check()
    await this.page.waitForFunction((query) => matchMedia(query).matches, `(prefers-color-scheme: ${theme})`)
  }

  /** Sizes the window by its page. Above the default size, use `page.setViewportSize`, which needs no large screen. */
  async resize(size: Size): Promise<void> {
    await this.app.evaluate(
      ({ BrowserWindow }, { width, height }) =>
        BrowserWindow.getAllWindows()[0]?.setContentSize(width, height),
      size,
    )
    await this.#waitForPageSize(size)
  }

  async zoom(factor: number): Promise<void> {
    const width = await this.app.evaluate(({ BrowserWindow }, to) => {
      const [window] = BrowserWindow.getAllWindows()
      window?.webContents.setZoomFactor(to)
      return window?.getContentBounds().width ?? NaN
    }, factor)
    await this.#waitForPageSize({ width: width / factor })
  }

  /** It looks once a frame, after the page's own resize listeners. Display scaling may round a size by a pixel. */
  async #waitForPageSize(size: { width: number; height?: number }): Promise<void> {
    const found = await this.page.evaluate(async ({ width, height }) => {
      for (const end = performance.now() + 15_000; performance.now() < end;) {
        await new Promise(requestAnimationFrame)
        if (Math.abs(innerWidth - width) <= 1 && Math.abs(innerHeight - (height ?? innerHeight)) <= 1)
          return null
      }
      return `${innerWidth} × ${innerHeight}`
    }, size)
    if (found) throw new Error(`The page is ${found}, and not ${JSON.stringify(size)}`)
  }

  async chooseFromMenu(label: string): Promise<void> {
    await this.app.evaluate(async ({ Menu }, wanted) => {
      await new Promise(setImmediate)
      const items = Menu.getApplicationMenu()?.items.flatMap(({ submenu }) => submenu?.items ?? [])
      const item = items?.find(({ label }) => label === wanted)
      if (!item) throw new Error(`The menu has no item “${wanted}”`)
      if (!item.enabled) throw new Error(`“${wanted}” is disabled`)
      item.click()
    }, label)
  }

  /** Native file dialogs are out of Playwright's reach, so the next one answers with this path. */
  async answerFileDialogWith(path: string): Promise<void> {
    await this.app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] })
    }, path)
  }

  /** Sets the clock that the app reads, and wakes the app as a computer's sleep does. */
  async wakeAt(time: string): Promise<void> {
    await this.app.evaluate(async ({ powerMonitor }, now) => {
      await new Promise(setImmediate)
      const offset = now - performance.now()
      Date.now = () => Math.round(offset + performance.now())
      powerMonitor.emit('resume')
    }, Date.parse(time))
  }

  async kill(): Promise<void> {
    process.kill(await this.app.evaluate(() => process.pid), 'SIGKILL')
    await this.ended
  }

  /** Does nothing if the app has ended already. */
  async close(): Promise<void> {
    await Promise.allSettled([
      this.app.evaluate(({ app }) => void setImmediate(() => app.quit())),
      this.ended,
    ])
  }
}
