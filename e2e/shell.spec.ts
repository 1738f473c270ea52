import { linkSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { homeOf } from '../src/main/storage/format'
import { CONTRACT } from '../src/shared/contract'
import { codeFor, expect, test } from './support/fixture'
import { ROOT } from './support/hilo'

test('the page has no Node, and cannot leave, open windows, run inline script or get permissions', async ({
  hilo,
}) => {
  expect(hilo.page.url()).toBe('app://hilo/#main')
  expect(
    await hilo.page.evaluate('[typeof require, typeof process, typeof Buffer, Object.keys(hilo)]'),
  ).toEqual(['undefined', 'undefined', 'undefined', ['call', 'onPush', 'zoomFactor']])
  expect(await hilo.page.evaluate(() => open('app://hilo/') === null)).toBe(true)
  expect(await hilo.page.evaluate(() => Notification.requestPermission())).toBe('denied')

  hilo.provoked = /Content Security Policy/
  const blocked = await hilo.page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement('script'), { textContent: 'document.title = "ran"' }),
    )
    return new Promise((resolve) =>
      addEventListener('securitypolicyviolation', (event) => resolve(event.blockedURI)),
    )
  })
  expect([blocked, await hilo.page.title()]).toEqual(['inline', 'HiLo'])
  await expect.poll(() => hilo.errors).toEqual([expect.stringContaining('Content Security Policy')])

  const outcome = await hilo.app.evaluate(async ({ BrowserWindow, net }) => {
    const page = BrowserWindow.getAllWindows()[0]?.webContents
    const navigation = new Promise((resolve) =>
      page?.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
    )
    await page?.executeJavaScript('location.href = "app://hilo/elsewhere"')
    return {
      prevented: await navigation,
      outside: await net.fetch('app://hilo/assets/..%2f..%2fmain/index.cjs').then(({ status }) => status),
    }
  })
  expect(outcome).toEqual({ prevented: true, outside: 404 })
})

test('a page that is not the app’s gets no answer', async ({ hilo, profile }) => {
  hilo.provoked = /The sender is not the app’s page/
  const file = join(profile, 'other.html')
  writeFileSync(file, '<title>Other</title>')
  const answer = await hilo.app.evaluate(
    async ({ BrowserWindow }, [page = '', preload]) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } })
      await other.loadFile(page)
      return other.webContents.executeJavaScript('hilo.call("view").then(() => "answered", String)')
    },
    [file, join(ROOT, 'out/preload/index.cjs')],
  )
  expect(answer).toContain('The sender is not the app’s page')
})

test('every call refuses malformed arguments and changes nothing', async ({ hilo, profile }) => {
  await hilo.enterCode(codeFor('hilo', 100, 73))
  await hilo.guess(50)
  await hilo.checkbox('Show what is possible').uncheck()
  await hilo.takeHint()
  hilo.provoked = /Error occurred in handler for 'call'/
  // The window's place is left out, since it is saved a moment after the window opens.
  const data = join(profile, 'data', homeOf(hostname()))
  const stored = () =>
    readdirSync(data)
      .filter((file) => /(?<!summary)\.json$/.test(file))
      .map((file) => readFileSync(join(data, file), 'utf8').replace(/,?\s*"window":\s*(null|\{.*?\})/s, ''))
  const before = stored()
  expect(before.join()).toContain('"turns"')

  const id = '00000000-0000-4000-8000-000000000000'
  const malformed = [
    null,
    7,
    NaN,
    [],
    {},
    'x'.repeat(50_001),
    { slot: 'hilo', text: 50 },
    { slot: 'hilo', text: '50', extra: true },
    { slot: 'constructor', text: '50' },
    { name: 'theme', on: true },
    { name: 'hiloBound', text: ['10'] },
    { id: '../players', name: 'x' },
    { game: id, row: -1 },
    { mode: 'hot-cold', bound: 1.5 },
    { section: null, bound: null, page: Infinity },
  ]
  const names = [...Object.keys(CONTRACT), 'constructor', '__proto__', 'noSuchCall']
  const accepted = await hilo.page.evaluate(
    async ([names, malformed]) => {
      const { call } = Object(window).hilo
      const attempts = names.flatMap((name) =>
        malformed.map((argument) =>
          call(name, argument).then(
            () => [[name, argument]],
            () => [],
          ),
        ),
      )
      return (await Promise.all(attempts)).flat()
    },
    [names, malformed] as const,
  )
  // To these calls, null or an empty list means “none”.
  expect(accepted).toEqual([
    ['answerRestore', null],
    ['answerRestore', []],
  ])
  expect(stored()).toEqual(before)
  expect(await hilo.guess(73)).toBe('73 is correct.')
  await expect(hilo.count).toHaveText('Number of guesses: 2')
})

test('a full game on a fresh profile makes no network request', async ({ launch, profile }) => {
  const file = join(profile, 'net-log.json')
  const hilo = await launch({ args: [`--log-net-log=${file}`], env: { all_proxy: 'http://proxy.invalid' } })
  // This only reads the settings. With no proxy in use, Windows does not look for one.
  const proxy = await hilo.app.evaluate(({ session }) =>
    session.defaultSession.resolveProxy('https://hilo.invalid'),
  )
  expect(proxy).toBe('DIRECT')
  await hilo.go('Higher/Lower')
  await hilo.giveName('Mispeled Naem')
  await hilo.halve(1, 100)
  await expect(hilo.review).toBeVisible()
  await hilo.close()

  const { constants, events } = JSON.parse(readFileSync(file, 'utf8'))
  const kinds = ['URL_REQUEST', 'SOCKET', 'HOST_RESOLVER_IMPL_JOB'].map(
    (kind) => constants.logSourceType[kind],
  )
  expect(kinds).not.toContain(undefined)
  expect(events.filter((event: { source: { type: number } }) => kinds.includes(event.source.type))).toEqual(
    [],
  )
})

test('settings are replaced whole, never rewritten in place, also when a Snap starts the app', async ({
  launch,
  profile,
}) => {
  const hilo = await launch({ env: { SNAP: '/snap/terminal/1' } })
  const file = join(profile, 'data', homeOf(hostname()), 'settings.json')
  await hilo.setTheme('Dark')
  // A second name for the same file shows whatever is written in place.
  const link = join(profile, 'link.json')
  linkSync(file, link)
  await hilo.setTheme('Light')
  expect(readFileSync(file, 'utf8')).toContain('"light"')
  expect(readFileSync(link, 'utf8')).toContain('"dark"')
})

test('the menus start games, change screens and open help, and have no developer tools', async ({ hilo }) => {
  const items = () =>
    hilo.app.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()?.items.flatMap(({ submenu }) =>
        submenu?.items.map(({ label, role, accelerator, enabled }) => ({
          label,
          role,
          accelerator,
          enabled,
        })),
      ),
    )
  const roles = (await items())?.map((item) => item?.role?.toLowerCase())
  expect(roles).toEqual(expect.arrayContaining(['copy', 'paste', 'zoomin', 'zoomout', 'about', 'quit']))
  expect(roles?.join()).not.toMatch(/devtools|reload/)
  expect(await items()).toContainEqual(
    expect.objectContaining({ label: 'New Game', accelerator: 'CmdOrCtrl+N', enabled: true }),
  )

  const shortcuts = (await items())?.map((item) => item?.accelerator)
  const numbered = [
    'HiLo',
    'Higher/Lower',
    'Hot/Cold',
    'Daily',
    'You Choose',
    'Statistics',
    'Settings',
    'Learn',
    'Class',
  ]
  expect(await items()).toEqual(
    expect.arrayContaining(
      numbered.map((label, index) =>
        expect.objectContaining({ label, accelerator: `CmdOrCtrl+${index + 1}` }),
      ),
    ),
  )
  expect(shortcuts?.filter((keys, index) => keys && shortcuts.indexOf(keys) < index)).toEqual([])
  expect(shortcuts).toContain(process.platform === 'darwin' ? 'Control+Command+F' : 'F11')

  await hilo.chooseFromMenu('New Game')
  await expect(hilo.field).toBeFocused()
  await hilo.chooseFromMenu('Daily')
  await expect(hilo.page.getByRole('heading', { name: /^Daily/ })).toBeVisible()
  expect(await items()).toContainEqual(expect.objectContaining({ label: 'New Game', enabled: false }))
  await hilo.chooseFromMenu('How to play')
  await expect(hilo.dialog).toContainText('binary search')
  await expect(hilo.dialog.getByRole('heading', { name: 'Class' })).toBeVisible()
  await hilo.button('Close').click()

  await test.step('in full screen the sidebar leaves, and comes back by pointer, touch or key', async () => {
    const { page } = hilo
    const sidebar = page.getByRole('navigation')
    const setFullScreen = (isOn: boolean) =>
      hilo.app.evaluate(({ BrowserWindow }, on) => BrowserWindow.getAllWindows()[0]?.setFullScreen(on), isOn)
    await setFullScreen(true)
    for (const fetchSidebar of [
      () => page.mouse.move(2, 300),
      // A touch clicks, and need not hover.
      () => hilo.button('Screens').dispatchEvent('click'),
      () => hilo.button('Calendar').press('Shift+Tab'),
    ]) {
      await hilo.field.click()
      await expect(sidebar).not.toBeInViewport()
      await fetchSidebar()
      await expect(sidebar).toBeInViewport({ ratio: 1 })
    }
    await hilo.field.click()
    await setFullScreen(false)
    await expect(hilo.button('Screens')).toBeHidden()
    await expect(sidebar).toBeInViewport({ ratio: 1 })
  })
})

test('New Game from the menu gives up no game behind a dialog', async ({ hilo }) => {
  await hilo.enterCode(codeFor('hilo', 100, 73))
  await hilo.guess(50)
  await hilo.button('How to play').click()
  await expect(hilo.dialog).toBeVisible()
  await hilo.chooseFromMenu('New Game')
  await hilo.button('Close').click()
  expect(await hilo.guess(73)).toBe('73 is correct.')
})
