import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './support/axe'
import { codeFor, expect, test } from './support/fixture'
import type { HiLo } from './support/hilo'
import { breakClockIn } from './support/outage'

test('a screen that cannot be fetched, and an action that fails, each say so and can be tried again', async ({
  hilo,
  profile,
}) => {
  const { page } = hilo
  hilo.provoked = /Out of order/
  await hilo.go('Settings')
  await hilo.app.evaluate(({ dialog }) => {
    dialog.showSaveDialog = () => Promise.reject(new Error('Out of order'))
  })
  await hilo.button('Back up').click()
  await expect(hilo.dialog).toContainText('HiLo could not do that')
  await expectAccessible(page, 'the last resort')
  await hilo.button('Close').click()
  await expect(page.getByText('Working…')).toBeHidden()
  await hilo.button('Back up').click()
  await hilo.button('Try again').waitFor()
  await hilo.answerFileDialogWith(join(profile, 'backup.json'))
  await hilo.button('Try again').click()
  await expect(page.getByText('to backup.json')).toBeVisible()

  const tryAgain = await breakClockIn(hilo, /statistics/)
  await hilo.go('Statistics')
  await expect(page.getByRole('alert')).toHaveText('This could not be loaded.')
  await tryAgain()
  await expect(hilo.button('Play your first game')).toBeVisible()
})

/** Closes the window, answers the native question with one of its buttons, and gives its message. */
function closeAndAnswer({ app }: HiLo, button: string): Promise<string> {
  return app.evaluate(
    ({ BrowserWindow, dialog }, label) =>
      new Promise<string>((resolve) => {
        dialog.showMessageBox = (async (
          _window: unknown,
          { message, buttons }: Electron.MessageBoxOptions,
        ) => {
          resolve(message)
          await new Promise((answer) => setTimeout(answer, 100))
          return { response: buttons?.indexOf(label) }
        }) as never
        setImmediate(() => BrowserWindow.getAllWindows()[0]?.close())
      }),
    button,
  )
}

test('quitting while saving fails asks first', async ({ launch, profile }) => {
  test.skip(process.platform === 'darwin', 'There the app outlives its window')
  const hilo = await launch({ args: ['--code', codeFor('hilo', 100, 73)] })
  await hilo.guess(50)
  renameSync(join(profile, 'data'), join(profile, 'away'))
  await hilo.guess(80)
  expect(await closeAndAnswer(hilo, 'Keep HiLo open')).toBe('Your latest changes are not saved')
  expect(await hilo.guess(70)).toBe('70 is low.')
  await hilo.page.waitForTimeout(200)
  await Promise.all([hilo.app.waitForEvent('close'), closeAndAnswer(hilo, 'Quit anyway')])
})

test('a move whose view fails is made once, and the screen can be loaded again', async ({ hilo }) => {
  hilo.provoked = /Out of order|There is no view/
  await hilo.wakeAt('2026-12-25T12:00')
  await hilo.go('Daily')
  await hilo.guess(40)
  const tryAgain = await breakClockIn(hilo, /\.view \(/)
  await hilo.cell(1).click()
  await expect(hilo.dialog).toContainText('HiLo could not show this screen')
  await tryAgain()
  await expect(hilo.dialog).toBeHidden()
  await expect(hilo.count).toHaveText('Number of guesses remaining 7')
})

test('a failure stays put while new views come, and can be tried again', async ({ hilo }) => {
  hilo.provoked = /Out of order/
  const tryAgain = await breakClockIn(hilo, /statistics/)
  await hilo.go('Statistics')
  await expect(hilo.page.getByRole('alert')).toHaveText('This could not be loaded.')
  const button = await hilo.button('Try again').elementHandle()
  const failures = hilo.errors.length
  await hilo.chooseFromMenu('Statistics')
  await expect.poll(() => hilo.errors.length).toBeGreaterThan(failures)
  expect(await button?.isVisible()).toBe(true)
  await tryAgain()
  await expect(hilo.button('Play your first game')).toBeVisible()
})
