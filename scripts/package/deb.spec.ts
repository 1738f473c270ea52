import { FuseState, getCurrentFuseWire } from '@electron/fuses'
import { expect, test, type Page } from '@playwright/test'
import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, readdirSync, rmSync } from 'node:fs'
import { resolve } from 'node:path'
import { readTranslations } from '../messages/files.js'
import { FONT_PACKAGES } from '../setup/fonts.js'
import { isRoot } from '../terminal.js'
import { DEB_FILE } from './deb.js'
import { FUSES } from './fuses.js'
import { InstalledApp, makeHome } from './installed-app'
import { press, winHiLo } from './play'

const APP = '/usr/lib/hilo'
const MENU_ENTRY = '/usr/share/applications/hilo.desktop'
const ICON = '/usr/share/icons/hicolor/512x512/apps/hilo.png'

function apt(...args: string[]): void {
  if (isRoot) execFileSync('apt-get', ['--yes', ...args])
  else execFileSync('sudo', ['apt-get', '--yes', ...args])
}

test.describe.configure({ mode: 'serial', timeout: 120_000 })

let home: string | undefined

async function withApp(flags: string[], use: (page: Page) => Promise<void>): Promise<void> {
  const app = await InstalledApp.launch('/usr/bin/hilo', (home ??= makeHome()), ...flags)
  try {
    expect(await app.sandbox()).toEqual({ ownNamespace: true, seccomp: true })
    await use(app.page)
  } finally {
    await app.quit()
  }
}

test.describe('the .deb', () => {
  test.skip(process.platform !== 'linux')
  let isOurs = false

  test.beforeAll(() => {
    expect(existsSync(APP), 'HiLo is already installed, and this test would remove it').toBe(false)
    isOurs = true
    apt('install', resolve(DEB_FILE))
  })

  test.afterAll(() => {
    if (isOurs && existsSync(APP)) apt('purge', 'hilo')
    if (home) rmSync(home, { recursive: true })
  })

  test('installs a menu entry, an icon, the licences and what each language needs', () => {
    expect(readFileSync(MENU_ENTRY, 'utf8')).toMatch(/^Categories=Game;/m)
    expect(existsSync(ICON)).toBe(true)
    expect(readFileSync(`${APP}/resources/licenses/main/licenses.md`, 'utf8')).toContain('## electron-store')
    const pageLicences = readFileSync(`${APP}/resources/licenses/renderer/licenses.md`, 'utf8')
    for (const name of ['svelte', 'lucide-static']) expect(pageLicences).toContain(`## ${name}`)
    expect(readFileSync(`${APP}/resources/licenses/Nunito.txt`, 'utf8')).toContain('SIL Open Font License')
    const translations = readTranslations()
    const locales = new Set(readdirSync(`${APP}/locales`).map((file) => file.split(/[-._]/)[0]))
    expect(locales).toEqual(new Set(['en', ...translations.map(({ code }) => code)]))
    const depends = execFileSync('dpkg-deb', ['--field', DEB_FILE, 'Depends'], { encoding: 'utf8' })
    for (const fonts of Object.values(FONT_PACKAGES)) expect(depends).toContain(fonts)
    for (const { code, desktopComment } of translations) {
      expect(readFileSync(MENU_ENTRY, 'utf8')).toContain(`\nComment[${code}]=${desktopComment}\n`)
      expect(execFileSync('fc-list', [`:lang=${code}`], { encoding: 'utf8' }), code).not.toBe('')
    }
  })

  test('has no fuse left to its default', async () => {
    const states = Object.entries(FUSES).map(([fuse, on]) => [
      fuse,
      on ? FuseState.ENABLE : FuseState.DISABLE,
    ])
    expect(await getCurrentFuseWire(`${APP}/hilo`)).toEqual({ version: '1', ...Object.fromEntries(states) })
  })

  test('lets an ordinary user win a game in the sandbox', () => withApp([], winHiLo))

  test('is sandboxed by its setuid helper where there are no user namespaces', () =>
    withApp(['--disable-namespace-sandbox'], (page) => expect(page).toHaveTitle(/HiLo/)))

  test('keeps the statistics over a reinstall', async () => {
    apt('purge', 'hilo')
    apt('install', resolve(DEB_FILE))
    await withApp([], async (page) => {
      await press(page, 'Statistics')
      await expect(page.locator('dt:text-is("Played") + dd')).toHaveText('1')
      await expect(page.locator('dt:text-is("Won") + dd')).toHaveText('1')
      await expect(page.getByRole('table', { name: 'Past games' }).locator('tbody tr')).toHaveCount(1)
    })
  })

  test("loads the solver's worker thread from the asar", () =>
    withApp([], async (page) => {
      await press(page, 'Hot/Cold')
      await press(page, 'New Game')
      await press(page, 'Hint')
      await expect(page.locator('#hint')).toHaveText(/^Try \d+/, { timeout: 30_000 })
    }))

  test('leaves nothing behind when removed', () => {
    apt('remove', 'hilo')
    expect([APP, MENU_ENTRY, ICON].filter((path) => existsSync(path))).toEqual([])
  })
})
