import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { codeFor, expect, test } from './support/fixture'
import { ELECTRON, IS_ROOT, ROOT, type HiLo } from './support/hilo'

async function copyResult(hilo: HiLo): Promise<string> {
  await hilo.button('Copy result').click()
  await expect(hilo.page.getByText('Copied')).toBeVisible()
  return hilo.app.evaluate(({ clipboard }) => clipboard.readText())
}

test('Daily: one attempt, a streak, and a new game at midnight and after sleep', async ({ hilo }) => {
  await hilo.wakeAt('2026-12-25T12:00')
  await hilo.go('Daily')
  for (const name of ['Hint', 'New Game', 'Give up']) await expect(hilo.button(name)).toBeHidden()
  await hilo.guessAll(40, 37)
  await expect(hilo.page.getByText('Streak: 1 day')).toBeVisible()
  expect(await copyResult(hilo)).toMatch(/^HiLo Daily 2026-12-25\nWon in 2 guesses, skill \d+\n⭐.$/u)

  await hilo.wakeAt('2026-12-25T23:59:58.5')
  await expect(hilo.page.getByRole('heading', { name: 'Daily: 26 December 2026' })).toBeVisible()
  await hilo.guess(40)

  await hilo.wakeAt('2026-12-27T08:00')
  await expect(hilo.button('Go to today’s game')).toBeVisible()
  await hilo.guess(18)
  await expect(hilo.page.getByText('Streak: 2 days')).toBeVisible()
  await hilo.button('Go to today’s game').click()
  await expect(hilo.count).toHaveText('Number of guesses remaining 9')
})

test('a code is made from a chosen number, typed loosely, and shared with the result', async ({ hilo }) => {
  await hilo.button('Game code').click()
  await hilo.radio('Hot/Cold').check()
  await hilo.textbox('Secret number').fill('51')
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
    `Hot/Cold, 1 to 50\nWon in 4 guesses, skill 75\n🟢🔶🔶⭐\nHiLo code ${code}`,
  )
})

test('--code opens a game, also from a second launch, which leaves one window', async ({
  launch,
  profile,
}) => {
  const hilo = await launch({ args: ['--code', codeFor('hilo', 10, 7)] })
  expect(await hilo.guess(5)).toBe('5 is low.')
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

test('You Choose, by button and key, through a clash and Undo', async ({ hilo }) => {
  await hilo.go('You Choose')
  expect(await hilo.press('New Game')).toBe('Is it 50?')
  expect(await hilo.answerTo(() => hilo.button('Too low').dblclick({ delay: 30 }))).toBe('Is it 75?')
  await expect(hilo.page.getByText('Still possible: 51 to 100')).toBeVisible()
  await expect(hilo.page.getByText('at most 25 of the 50 numbers')).toBeVisible()
  for (let turn = 0; turn < 4; turn++) await hilo.answerTo(() => hilo.page.keyboard.press('h'))
  expect(await hilo.press('Too high')).toContain('“50 is too low” and “51 is too high”')
  await expect(hilo.page.getByText('clashes')).toHaveCount(2)
  expect(await hilo.press('Undo')).toBe('Is it 51?')
  expect(await hilo.press('Correct')).toBe('Your number is 51! I found it in 6 guesses.')

  await hilo.radio('Hot or cold').check()
  expect(await hilo.press('New Game')).toBe('Is it 15?')
  expect(await hilo.answerTo(() => hilo.button(/^Very warm/).click())).toBe('Is it 12?')
  expect(await hilo.answerTo(() => hilo.page.keyboard.press('5'))).toBe('Is it 18?')
  expect(await hilo.press('Correct')).toContain('Your number is 18!')
})
