import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './support/axe'
import { codeFor, expect, test } from './support/fixture'
import { ROOT, type HiLo } from './support/hilo'

const FIXTURES = join(ROOT, 'src/main/testing/fixtures')

const windowSize = (hilo: HiLo) =>
  hilo.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.getContentSize())

test('settings, the screen and the window’s size outlast a restart', async ({ launch }) => {
  const first = await launch()
  await first.bound.selectOption('10,000')
  await first.checkbox('Show number of guesses?').uncheck()
  await first.setTheme('Dark')
  await first.go('Hot/Cold')
  await first.bound.selectOption('20')
  await first.checkbox('Show what is possible').check()
  await first.resize({ width: 800, height: 600 })
  await expect.poll(() => windowSize(first)).toEqual([800, 600])
  await first.close()

  const hilo = await launch()
  await expect(hilo.feedback).toContainText('between 1 and 20.')
  await expect(hilo.checkbox('Show what is possible')).toBeChecked()
  await expect(hilo.page.locator('html')).toHaveCSS('background-color', 'rgb(22, 23, 27)')
  expect(
    await hilo.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.getBackgroundColor()),
  ).toBe('#16171B')
  expect(await windowSize(hilo)).toEqual([800, 600])
  await hilo.go('HiLo')
  await expect(hilo.bound).toHaveValue('10000')
  await expect(hilo.checkbox('Show number of guesses?')).not.toBeChecked()
})

test('players have their own games, and can be renamed, reset and deleted', async ({ hilo }) => {
  await hilo.enterCode(codeFor('hilo', 100, 73))
  await hilo.guess(50)
  await hilo.addPlayer('Sam')
  await expect(hilo.feedback).toContainText('between 1 and 1000')
  await hilo.halve(1, 1000)
  await hilo.go('Statistics')
  await expect(hilo.figure('Played')).toHaveText('1')
  await expect(hilo.figure('Perfect play’s mean')).toHaveText('8.99')

  await hilo.go('Settings')
  await hilo.button('Reset').click()
  await expect(hilo.dialog).toContainText('Daily streak')
  await hilo.button('Cancel').click()
  await hilo.go('Statistics')
  await expect(hilo.figure('Played')).toHaveText('1')
  await hilo.go('Settings')
  await hilo.button('Reset').click()
  await hilo.button('Reset statistics').click()
  await hilo.go('Statistics')
  await hilo.button('Play your first game').click()

  await hilo.editPlayer('Sam')
  await expect(hilo.textbox('New name')).toBeFocused()
  await hilo.textbox('New name').fill('GUEST')
  await hilo.button('Save').click()
  await expect(hilo.page.getByRole('alert')).toContainText('Another player has that name')
  await hilo.textbox('New name').fill('Samira')
  await expect(hilo.page.getByRole('alert')).toHaveCount(0)
  await hilo.button('Save').click()
  await hilo.button('Edit Samira').click()
  await hilo.button('Delete Samira').click()
  await expect(hilo.dialog).toContainText('Afterwards Guest is playing')
  // The second click of a double click, as if this button had appeared under the pointer.
  await hilo.button('Delete player').hover()
  await hilo.page.mouse.down({ clickCount: 2 })
  await hilo.page.mouse.up({ clickCount: 2 })
  await hilo.button('Delete player').click()
  await expect(hilo.dialog).toContainText('Samira was deleted. Guest is playing.')
  await hilo.button('Close').click()
  await expect(hilo.button('Player: Guest')).toBeVisible()
  await expect(hilo.feedback).toHaveText('50 is low.')
})

test('a kill loses no guess, and a game that had just ended is recorded once', async ({ launch }) => {
  const first = await launch({ args: ['--code', codeFor('hilo', 100, 73)] })
  await first.guessAll(50, 80)
  await first.kill()

  const second = await launch()
  await expect(second.feedback).toHaveText('80 is high.')
  await expect(second.count).toHaveText('Number of guesses: 2')
  await second.guess(73)
  await second.kill()

  const third = await launch()
  await expect(third.feedback).toContainText('Please guess my number')
  await third.go('Statistics')
  await expect(third.button('Review')).toHaveCount(1)
})

test('with every file damaged, the app opens, says so and loses nothing', async ({ launch, profile }) => {
  const data = join(profile, 'data')
  cpSync(join(FIXTURES, 'profile-format-1'), data, { recursive: true })
  const list = () => readdirSync(data, { recursive: true, encoding: 'utf8' })
  const files = list().filter((file) => file.endsWith('.json') && !file.includes('.spare'))
  files.forEach((file, index) => {
    const damage = ['', readFileSync(join(data, file), 'utf8').slice(0, 40), 'null', '[]', '{"format":1}']
    writeFileSync(join(data, file), damage[index % damage.length] ?? '')
  })

  const hilo = await launch()
  await expect(hilo.page.getByRole('alert')).toContainText(
    'was damaged. HiLo repaired it from the last good copy.',
  )
  await expect(hilo.button('Player: Zoë')).toBeVisible()
  await expect(hilo.feedback).toHaveText('500 is low.')
  await hilo.go('Statistics')
  await hilo.radio('Hot/Cold').check()
  await expect(hilo.figure('Played')).toHaveText('3')
  await expect.poll(() => list().filter((file) => file.includes('.damaged-')).length).toBe(files.length)
  await hilo.button('Dismiss').click()
  await expect(hilo.page.getByRole('alert')).toBeHidden()
})

test('the window comes back with its game after the renderer crashes', async ({ hilo }) => {
  await hilo.enterCode(codeFor('hilo', 100, 73))
  await hilo.guess(50)
  // Playwright cannot follow a page through a crash, so the main process reads the new one.
  const texts = await hilo.app.evaluate(async ({ BrowserWindow, Menu }) => {
    const page = BrowserWindow.getAllWindows()[0]?.webContents
    if (!page) throw new Error('There is no window')
    const items = Menu.getApplicationMenu()?.items.flatMap(({ submenu }) => submenu?.items ?? []) ?? []
    // The menu stays usable while there is no page to tell.
    page.once('render-process-gone', () => {
      for (const label of ['HiLo', 'How to play']) items.find((item) => item.label === label)?.click()
    })
    process.kill(page.getOSProcessId(), 'SIGKILL')
    await new Promise<void>((resolve) => page.once('did-finish-load', () => resolve()))
    return page.executeJavaScript(`new Promise((resolve) => setInterval(() => {
      const found = ['#feedback', 'dialog[open] h2'].map((selector) => document.querySelector(selector))
      if (found.every(Boolean)) resolve(found.map((element) => element.textContent))
    }, 20))`)
  })
  expect(texts).toEqual(['50 is low.', 'How to play'])
})

test('export, back up, and restore after a reset', async ({ hilo, profile }) => {
  await hilo.press('New Game')
  await hilo.halve(1, 1000)
  await hilo.go('Settings')
  const [csv, backup] = [join(profile, 'games.csv'), join(profile, 'backup.json')]
  await hilo.answerFileDialogWith(csv)
  await hilo.button('Export my games as CSV').click()
  await expect(hilo.page.getByText('Saved 1 finished game to games.csv.')).toBeVisible()
  expect(readFileSync(csv, 'utf8')).toContain('Guest,HiLo,ordinary,,1000,')
  await hilo.button('Restore').click()
  await expect(hilo.page.getByText('The file is not a HiLo backup. Nothing was changed.')).toBeVisible()

  await hilo.answerFileDialogWith(backup)
  await hilo.button('Back up').click()
  await expect(hilo.page.getByText('to backup.json')).toBeVisible()
  await hilo.button('Reset').click()
  await hilo.button('Reset statistics').click()
  await expect(hilo.page.getByText('The statistics of Guest were reset.')).toBeVisible()
  await hilo.button('Restore').click()
  await expect(hilo.page.getByText('Guest gained 1 finished game.')).toBeVisible()
  await hilo.answerFileDialogWith(join(profile, 'gone.json'))
  await hilo.button('Restore').click()
  await expect(
    hilo.page.getByText('could not be read. The file or its folder is not there any more.'),
  ).toBeVisible()
  await hilo.go('Statistics')
  await expect(hilo.figure('Played')).toHaveText('1')
})

test('a restore asks about a name on both sides, and two players can be merged', async ({ hilo }) => {
  const gamesPlayed = hilo.figure('Played')
  await hilo.addPlayer('Zoë')
  await hilo.press('New Game')
  await hilo.halve(1, 1000)
  await hilo.go('Statistics')
  await hilo.radio('HiLo').check()
  await hilo.go('Settings')
  await hilo.answerFileDialogWith(join(FIXTURES, 'backup-format-1.json'))
  await hilo.button('Restore').click()
  const question = (name: string) => hilo.dialog.getByRole('group', { name: `${name} in the backup` })
  await question('Zoë').getByRole('radio', { name: 'The same person' }).check()
  await expect(hilo.button('Restore games')).toBeDisabled()
  await question('Guest').getByRole('radio', { name: 'A different person' }).check()
  await expectAccessible(hilo.page, 'namesakes')
  await hilo.button('Restore games').click()
  await expect(hilo.page.getByText('Zoë gained 7 finished games and 5 unfinished games.')).toBeVisible()
  await expect(hilo.page.getByText('Guest (2) was added, with 1 finished game.')).toBeVisible()
  await hilo.go('Statistics')
  await expect(gamesPlayed).toHaveText('2')

  await hilo.editPlayer('Guest (2)')
  await hilo.button('Merge Guest (2)').click()
  await expect(hilo.button('Merge players')).toBeDisabled()
  await hilo.dialog.getByRole('combobox', { name: 'The same person as' }).selectOption('Zoë')
  await expectAccessible(hilo.page, 'merging')
  await hilo.button('Merge players').click()
  await expect(hilo.dialog).toContainText('Zoë now has the games of Guest (2).')
  await hilo.button('Close').click()
  await expect(gamesPlayed).toHaveText('3')
  await hilo.go('Settings')
  await hilo.button('Restore').click()
  await expect(hilo.page.getByText('The backup had nothing new.')).toBeVisible()
})

test('a data folder that goes away for a while is named and catches up, and a full disk spoils nothing', async ({
  launch,
  profile,
}) => {
  const data = join(profile, 'data')
  const first = await launch({ args: ['--code', codeFor('hilo', 100, 73)] })
  await first.guess(50)
  renameSync(data, `${data}-away`)
  await first.guess(80)
  await expect(first.page.getByRole('alert')).toContainText(`HiLo cannot reach its data folder, ${data}.`)
  renameSync(`${data}-away`, data)
  await expect(first.page.getByRole('alert')).toBeHidden()

  // The disk takes ten more bytes of a write, and then no more.
  await first.app.evaluate(() => {
    const fs = process.getBuiltinModule('node:fs')
    const { writeSync } = fs
    fs.writeSync = (file, bytes, offset) => {
      if (offset > 0) throw Object.assign(new Error('No space left'), { code: 'ENOSPC' })
      return writeSync(file, bytes, 0, 10)
    }
  })
  await first.guess(60)
  await expect(first.page.getByRole('alert')).toContainText('Saving fails because the disk is full.')
  await first.kill()
  await expect((await launch()).feedback).toHaveText('80 is high.')
})

test('many players are sorted by name, and can be searched', async ({ hilo }) => {
  for (const name of ['Zoë', 'bo', 'Ada', 'Émile', 'Pupil 10', 'Pupil 9', 'Cy', 'Fay'])
    await hilo.addPlayer(name)
  await hilo.button(/^Player:/).click()
  const rows = hilo.dialog.getByRole('listitem').locator('bdi')
  await expect(rows).toHaveText(['Ada', 'bo', 'Cy', 'Émile', 'Fay', 'Guest', 'Pupil 9', 'Pupil 10', 'Zoë'])
  await hilo.page.keyboard.type(' ZOE')
  await expect(rows).toHaveText(['Zoë'])
})

test('the sidebar cuts no accent off a name', async ({ hilo }) => {
  await hilo.addPlayer('Åsa Öz')
  const name = hilo.button(/^Player:/).locator('bdi')
  const headroom = await name.evaluate((box) => {
    const letters = new Range()
    letters.selectNodeContents(box)
    return letters.getBoundingClientRect().top - box.getBoundingClientRect().top
  })
  // The ring of Å stands higher than the font says that its letters do.
  expect(headroom).toBeGreaterThan(1)
})
