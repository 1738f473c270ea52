import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { copyResult } from './support/clipboard'
import { codeFor, expect, test } from './support/fixture'
import { ELECTRON, IS_ROOT, ROOT } from './support/hilo'

test('a code is made from a chosen number, typed loosely, and shared with the result', async ({ hilo }) => {
  await hilo.bound.selectOption('100')
  await hilo.button('Game code').click()
  await hilo.textbox('Upper bound').fill('500')
  await hilo.textbox('Secret number').fill('51')
  await hilo.radio('Higher/Lower').check()
  await hilo.button('Make a code').click()
  await expect(hilo.page.getByLabel('Your code')).toHaveText(codeFor('higher-lower', 100, 51))

  await hilo.radio('Hot/Cold').check()
  await hilo.button('Make a code').click()
  await expect(hilo.page.getByRole('alert')).toHaveText('Enter a whole number between 1 and 50.')
  await hilo.textbox('Secret number').fill('37')
  await hilo.checkbox('Allow hints and what is possible').uncheck()
  await hilo.button('Make a code').click()
  const code = codeFor('hot-cold', 50, 37, false)
  await expect(hilo.page.getByLabel('Your code')).toHaveText(code)

  await hilo.textbox('Code').fill(`7${code.slice(1)}`)
  await hilo.button('Play this code').click()
  await expect(hilo.page.getByRole('alert')).toContainText('typing mistake')
  await hilo.textbox('Code').fill(code.toLowerCase().replace('1', 'l').replace('-', ' '))
  await hilo.button('Play this code').click()

  await expect(hilo.field).toBeFocused()
  await expect(hilo.page.getByText('From a code 1 to 50, without help.')).toBeVisible()
  await expect(hilo.button('Hint')).toBeHidden()
  await expect(hilo.checkbox('Show what is possible')).toBeHidden()
  await hilo.guessAll(25, 10, 40, 37)
  expect(await copyResult(hilo)).toBe(
    `Hot/Cold, 1 to 50\nWon in 4 guesses, skill 75\n🟢🔶🔶⭐\nHelp off, first attempt\nHiLo code ${code}`,
  )

  // The result is still on the clipboard, with its line breaks.
  await hilo.go('HiLo')
  await hilo.button('Game code').click()
  await hilo.textbox('Code').fill(`Or try ${codeFor('hilo', 10, 3)}. `)
  await hilo.page.keyboard.press('ControlOrMeta+V')
  await hilo.button('Play this code').click()
  await expect(hilo.page.getByRole('alert')).toContainText('different codes')
  await hilo.textbox('Code').fill(`${'Hello! '.repeat(200)}${code}`)
  await hilo.button('Play this code').click()
  await expect(hilo.page.getByRole('alert')).toContainText('Paste only the part with the code.')
  await hilo.textbox('Code').clear()
  await hilo.page.keyboard.press('ControlOrMeta+V')
  await hilo.button('Play this code').click()
  await expect(hilo.feedback).toContainText('I picked a number between 1 and 50.')
})

test('--code opens a game, also from a second launch, which leaves one window', async ({
  launch,
  profile,
}) => {
  const hilo = await launch({ args: ['--code', codeFor('hilo', 10, 7)] })
  await expect(hilo.field).toBeFocused()
  expect(await hilo.answerTo(() => hilo.page.keyboard.type('5\n'))).toBe('5 is low.')
  const launchAgain = (code: string) =>
    promisify(execFile)(ELECTRON, [
      ROOT,
      `--user-data-dir=${profile}`,
      ...(IS_ROOT ? ['--no-sandbox'] : []),
      '--code',
      code,
    ])

  await launchAgain('NOT-A-CODE-AT-ALL')
  await expect(hilo.dialog).toContainText('does not work')
  await hilo.button('Close').click()

  await hilo.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.hide())
  await launchAgain(codeFor('hilo', 500, 7))
  await hilo.button('Replace it').click()
  await expect(hilo.feedback).toContainText('between 1 and 500.')
  await expect(hilo.field).toBeFocused()
  expect(
    await hilo.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map((each) => each.isVisible()),
    ),
  ).toEqual([true])
})
