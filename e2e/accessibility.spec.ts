import type { Locator } from '@playwright/test'
import { MINIMUM_SIZE } from '../src/main/shell/placement'
import { codeFor, expect, test } from './support/fixture'
import type { HiLo } from './support/hilo'

test('in the smallest window, a reply and a hint come into view', async ({ hilo }) => {
  await hilo.resize(MINIMUM_SIZE)
  await hilo.enterCode(codeFor('hot-cold', 100, 37))
  await hilo.takeHint()
  await expect(hilo.page.locator('#hint')).toBeInViewport({ ratio: 1 })
  await hilo.page.getByText('21 or more away').scrollIntoViewIfNeeded()
  await hilo.answerTo(() => hilo.cell(99).click())
  await expect(hilo.feedback).toBeInViewport({ ratio: 1 })
})

/** Presses keys, and checks after each that the focus is somewhere and shows. */
function keyboardOf({ page }: HiLo) {
  async function press(key: string): Promise<void> {
    await page.keyboard.press(key)
    await page.waitForFunction(() => {
      const focused = document.activeElement
      const ringed = focused?.matches('[type=radio]') ? focused.parentElement : focused
      return ringed && ringed !== document.body && getComputedStyle(ringed).outlineStyle !== 'none'
    })
  }
  async function tabTo(target: Locator): Promise<void> {
    await target.waitFor()
    const direction = () =>
      target.evaluate((element) => element.compareDocumentPosition(document.activeElement ?? element))
    for (let place = await direction(); place !== 0; place = await direction())
      await press(place & 2 ? 'Tab' : 'Shift+Tab')
  }
  async function activate(target: Locator): Promise<void> {
    await tabTo(target)
    await press('Space')
  }
  return { press, tabTo, activate }
}

test('every mode can be played by keyboard alone, with the focus always in sight', async ({ hilo }) => {
  const { page } = hilo
  const { press, tabTo, activate } = keyboardOf(hilo)
  const open = (screen: string) =>
    activate(page.getByRole('navigation').getByRole('button', { name: screen }))
  const answer = (key: string) => hilo.answerTo(() => press(key))
  async function enter(text: string | number): Promise<string> {
    await page.keyboard.type(String(text))
    return answer('Enter')
  }
  async function halve(least: number, greatest: number): Promise<void> {
    const guess = Math.floor((least + greatest) / 2)
    const reply = await enter(guess)
    if (/is low\.|higher than/.test(reply)) await halve(guess + 1, greatest)
    if (/is high\.|lower than/.test(reply)) await halve(least, guess - 1)
  }

  await halve(1, 1000)
  await expect(hilo.feedback).toContainText('is correct.')
  expect(await hilo.answerTo(() => hilo.readAndEnter())).toContain('Please guess')

  await open('Higher/Lower')
  await expect(hilo.textbox('Your name')).toBeFocused()
  await enter('Kim')
  await halve(1, 100)
  await expect(hilo.button('Yes')).toBeFocused()
  expect(await answer('n')).toContain('End of job.')

  await open('Hot/Cold')
  await tabTo(hilo.chooser)
  await page.keyboard.type('D')
  await hilo.answerTo(() => activate(hilo.button('New Game')))
  await tabTo(hilo.cell(1))
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowUp', 'ArrowLeft'])
    await press(key)
  await answer('Enter')
  await expect(hilo.cell(12)).toBeFocused()
  await press('Tab')
  await expect(page.getByRole('group', { name: 'Your guesses' }), 'the board is one tab stop').toBeFocused()
  await hilo.answerTo(() => activate(hilo.button('Give up')))
  await expect(hilo.button('Play again')).toBeFocused()

  await hilo.wakeAt('2026-12-25T12:00')
  await open('Daily')
  await expect(hilo.field).toBeFocused()
  await enter(1)
  expect(await enter(37)).toContain('Congratulations')
  await activate(hilo.button('Retry').first())
  await activate(hilo.button('Back to Daily'))
  await activate(hilo.button('Calendar'))
  await tabTo(hilo.button('25 December 2026: Won'))
  for (const key of ['ArrowUp', 'ArrowLeft', 'Enter']) await press(key)
  await expect(page.getByRole('heading', { name: 'Daily: 17 December 2026' })).toBeVisible()
  await expect(hilo.field).toBeFocused()

  await open('You Choose')
  await expect(hilo.feedback).toContainText('Think of a number')
  for (const key of ['Enter', 'l', 'u', 'h']) await answer(key)
  expect(await answer('c')).toContain('Your number is 25!')

  await open('Statistics')
  await activate(hilo.button('Review'))
  await expect(hilo.review).toBeVisible()
  await press('Escape')
  await expect(hilo.button('Review')).toBeFocused()
})

test('a reply equal to the last is put into the status region again', async ({ hilo }) => {
  await hilo.press('New Game')
  await expect(hilo.feedback).toHaveRole('status')
  const region = await hilo.feedback.elementHandle()
  const first = await hilo.guess('x')
  const line = await hilo.feedback.locator('span').elementHandle()
  expect(await hilo.guess('x')).toBe(first)
  expect([
    await region?.evaluate((node) => node.isConnected),
    await line?.evaluate((node) => node.isConnected),
  ]).toEqual([true, false])
})

test('the shortcuts reach each screen, whose name is put into a live region', async ({ hilo }) => {
  test.skip(process.platform === 'darwin', 'The menu of macOS hears only the keyboard itself.')
  // Playwright's keys stop at the page. These go on to the native menu, as a keyboard's do.
  const pressWithControl = (key: string) =>
    hilo.app.evaluate(({ BrowserWindow }, keyCode) => {
      for (const type of ['keyDown', 'keyUp'] as const)
        BrowserWindow.getAllWindows()[0]?.webContents.sendInputEvent({
          type,
          keyCode,
          modifiers: ['control'],
        })
    }, key)

  await expect(hilo.field).toBeFocused()
  expect(await hilo.answerTo(() => pressWithControl('N'))).toContain('Please guess')
  await expect(hilo.count).toHaveAttribute('aria-live', 'polite')
  for (const [index, name] of [
    'HiLo',
    'Higher/Lower',
    'Hot/Cold',
    'Daily',
    'You Choose',
    'Statistics',
    'Settings',
    'Learn',
    'Class',
  ].entries()) {
    await pressWithControl(String(index + 1))
    await expect(hilo.button(name)).toHaveAttribute('aria-current', 'page')
    await expect(hilo.page.locator('body > [aria-live=polite]')).toHaveText(name)
  }
  await pressWithControl('K')
  await expect(hilo.textbox('Code')).toBeFocused()
})
