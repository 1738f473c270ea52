import { chromium, type Browser, type Page } from '@playwright/test'
import { execFileSync, spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, mkdtempSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { isRoot } from '../terminal.js'

const NOBODY = 65534
const ordinaryUser = isRoot ? { uid: NOBODY, gid: NOBODY } : {}

/** An empty home folder whose owner may use the display. */
export function makeHome(): string {
  const home = mkdtempSync(join(tmpdir(), 'hilo-home-'))
  if (process.env.XAUTHORITY) copyFileSync(process.env.XAUTHORITY, join(home, '.Xauthority'))
  if (isRoot) execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, home])
  return home
}

function debuggingUrl(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let log = ''
    child.stderr?.on('data', (chunk) => {
      log += chunk
      const url = /DevTools listening on (\S+)\r?\n/.exec(log)?.[1]
      if (url) resolve(url)
    })
    child.on('error', reject).on('close', () => reject(new Error(`HiLo did not start:\n${log}`)))
  })
}

/** The installed app, run by an ordinary user. Playwright's own launcher needs --inspect, which a fuse forbids. */
export class InstalledApp {
  private constructor(
    private readonly child: ChildProcess,
    private readonly browser: Browser,
    readonly page: Page,
  ) {}

  static async launch(program: string, home: string, ...flags: string[]): Promise<InstalledApp> {
    // Only on Linux does HOME decide where the data goes.
    const [env, place] =
      process.platform === 'linux'
        ? [{ HOME: home, DISPLAY: process.env.DISPLAY, PATH: process.env.PATH }, []]
        : [process.env, [`--user-data-dir=${home}`]]
    const child = spawn(program, ['--remote-debugging-port=0', '--lang=en-GB', ...place, ...flags], {
      ...ordinaryUser,
      cwd: home,
      // Only the fuse keeps ELECTRON_RUN_AS_NODE from turning the app into plain Node.
      env: { ...env, ELECTRON_RUN_AS_NODE: '1' },
    })
    process.once('exit', () => child.kill('SIGKILL'))
    const browser = await chromium.connectOverCDP(await debuggingUrl(child))
    const [context] = browser.contexts()
    if (!context) throw new Error('HiLo has no browser context.')
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    await page.getByRole('navigation').waitFor()
    return new InstalledApp(child, browser, page)
  }

  /** Chromium's two layers, as the kernel reports them for the page's process. */
  async sandbox(): Promise<{ ownNamespace: boolean; seccomp: boolean }> {
    const session = await this.browser.newBrowserCDPSession()
    const { processInfo } = await session.send('SystemInfo.getProcessInfo')
    const renderer = processInfo.find(({ type }) => type === 'renderer')
    const exceedsMainProcess = (measure: (status: string) => number): boolean =>
      measure(readFileSync(`/proc/${renderer?.id}/status`, 'utf8')) >
      measure(readFileSync(`/proc/${this.child.pid}/status`, 'utf8'))
    return {
      ownNamespace: exceedsMainProcess((status) => Number(/^NSpid:.*/m.exec(status)?.[0].split('\t').length)),
      seccomp: exceedsMainProcess((status) => Number(/^Seccomp_filters:\s+(\d+)/m.exec(status)?.[1])),
    }
  }

  async quit(): Promise<void> {
    // On macOS the app outlives its window. It quits without answering.
    const session = await this.browser.newBrowserCDPSession()
    const closed = once(this.child, 'close')
    session.send('Browser.close').catch(() => undefined)
    await closed
  }
}
