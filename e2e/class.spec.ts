import type { Locator } from '@playwright/test'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { makeHandIn } from '../src/main/class/hand-in/format'
import { MINIMUM_SIZE } from '../src/main/shell/placement'
import { counting, handInBy } from '../src/main/testing/hand-ins'
import { sheetIn } from '../src/main/testing/workbook'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixture'
import type { HiLo } from './support/hilo'

const table = ({ page }: HiLo): Locator => page.getByRole('table', { name: 'Class results' })
const names = (hilo: HiLo): Locator => table(hilo).getByRole('rowheader')
const heading = ({ page }: HiLo, name: string): Locator => page.getByRole('heading', { name, exact: true })
const report = ({ page }: HiLo): Locator => page.locator('#class-report')

async function start(pupil: HiLo, name: string): Promise<void> {
  await pupil.textbox('Your name').fill(name)
  await pupil.button('Start').click()
}

async function copyHandIn(pupil: HiLo): Promise<string> {
  await pupil.button('Copy hand-in').click()
  await expect(pupil.page.getByText('Paste it into a message')).toBeVisible()
  return pupil.app.evaluate(({ clipboard }) => clipboard.readText())
}

async function paste(teacher: HiLo, text: string): Promise<void> {
  await teacher.app.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text)
  await teacher.button('Paste hand-ins').click()
}

/** As a file manager does. An event made in the page can carry no folder. */
async function drop({ page }: HiLo, files: string[]): Promise<void> {
  const browser = await page.context().newCDPSession(page)
  const data = { items: [], files, dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await browser.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data })
  }
}

test('a teacher sets a task, three pupils play it, and the results go to a spreadsheet', async ({
  launch,
  profile,
}) => {
  test.slow()
  const teacher = await launch({ computer: 'teacher' })
  await teacher.go('Class')
  await teacher.button('New set').click()
  await teacher.textbox('Set name').fill('Week 1')
  const pressed = teacher.dialog.getByRole('button', { pressed: true })
  await expect(pressed).toContainText('Check before or after')
  await teacher.bound.selectOption('1000')
  await expect(pressed, 'It is no longer the ready-made set').toBeHidden()
  const game = teacher.page.getByRole('combobox', { name: 'Game', exact: true })
  await game.selectOption('Higher/Lower')
  await expect(teacher.bound).toHaveValue('100')
  await game.selectOption('HiLo')
  await teacher.page.getByRole('combobox', { name: 'Games', exact: true }).selectOption('2')
  await teacher.button('Make set').click()
  const code = (await teacher.page.locator('#set-code').textContent()) ?? ''

  // Ada halves, and her computer dies in the second game.
  let ada = await launch({ computer: 'ada', args: ['--code', code] })
  await start(ada, 'Ada')
  const first = await ada.halve(1, 100)
  await expect(ada.button('Next game')).toBeFocused()
  await expect(ada.result, 'Feedback is held').toBeHidden()
  await ada.button('Next game').click()
  await expect(heading(ada, 'Game 2 of 2')).toBeVisible()
  await ada.kill()
  ada = await launch({ computer: 'ada' })
  await expect(heading(ada, 'Game 2 of 2')).toBeVisible()
  const second = await ada.halve(1, 100)
  const fromAda = await copyHandIn(ada)
  expect(fromAda).toContain(`Ada, 2/2 games, guesses ${first.length}, ${second.length}\n`)
  await expectAccessible(ada.page, 'a finished set')
  await ada.button('Review game 1').click()
  await expect(ada.review.locator('tbody tr')).toHaveCount(first.length)
  await ada.close()

  // The next gives up, hands in a file, and has a name that must stay text.
  const joker = await launch({ computer: 'joker' })
  await joker.enterCode(`Play ${code.toLowerCase()}.`)
  await start(joker, '=1+1')
  await joker.giveUp()
  const file = join(profile, 'hand-in.txt')
  await joker.answerFileDialogWith(file)
  await joker.button('Save hand-in').click()
  await expect(joker.page.getByText('hand-in.txt')).toBeVisible()
  await joker.close()

  // The third hands in before playing, and again after one game.
  const cy = await launch({ computer: 'cy', args: ['--code', code] })
  await start(cy, '<b>Cy')
  const early = await copyHandIn(cy)
  await cy.halve(1, 100)
  const fromCy = await copyHandIn(cy)
  await cy.close()

  await paste(teacher, `[09:41] Ada: ${fromAda}\n[09:42] Cy: done?\n${early.replace(/^/gm, '> ')}`)
  await expect(report(teacher)).toContainText('2 hand-ins added')
  await paste(teacher, `${fromAda}\n${fromCy}\n${fromAda.replace('Ada', 'Eve')}`)
  await expect(report(teacher).getByRole('listitem')).toHaveText([
    /1 hand-in replaced a shorter one.*Cy/,
    /1 hand-in was there already.*Ada/,
    /1 hand-in is damaged.*Eve/,
  ])
  await teacher.answerFileDialogWith(file)
  await teacher.button('Open files').click()
  await expect(names(teacher)).toHaveText(['<b>Cy', '=1+1', 'Ada'])
  await expect(table(teacher).getByRole('columnheader')).toHaveText([
    'Pupil',
    'Game 1',
    'Game 2',
    'Skill',
    'Strategy',
    'Mark',
  ])
  await expect(table(teacher).getByRole('row', { name: '=1+1' })).toContainText(
    /gave up\s*not played\s*–\s*Too few guesses to tell\s*no mark/,
  )

  await table(teacher)
    .getByRole('row', { name: 'Ada' })
    .getByRole('button', { name: /guess/ })
    .first()
    .click()
  await expect(teacher.review.locator('tbody tr')).toHaveCount(first.length)
  await teacher.page.keyboard.press('Escape')

  const workbook = join(profile, 'results.xlsx')
  await teacher.answerFileDialogWith(workbook)
  await teacher.button('Export to Excel').click()
  await expect(teacher.page.getByText('results.xlsx')).toBeVisible()
  expect(
    sheetIn(workbook, 1)
      .slice(2)
      .map((row) => row.slice(0, 4)),
  ).toEqual([
    ['=1+1', 1, 'Given up', 1],
    ['Ada', 1, first.length, second.length],
  ])
  const lastGame = sheetIn(workbook, 2).at(-1) ?? []
  expect(lastGame.slice(0, 7)).toEqual(['Ada', 1, 2, second.at(-1), 'Won', second.length, second.join(' | ')])
  const today = (Date.now() - Date.UTC(1899, 11, 30)) / 86_400_000
  expect(Math.abs(Number(lastGame[8]) - today)).toBeLessThan(1)
})

test('dropped hand-ins tell who understood, by keyboard alone, and with no name showing', async ({
  hilo,
  profile,
}) => {
  const press = (button: Locator): Promise<void> => button.press('Enter')
  const handIns = {
    'ada.txt': handInBy('Ada'),
    'week/bo/work.txt': handInBy('Bo', { way: counting }),
    'week/cy/work.txt': handInBy('Cy'),
  }
  for (const [file, handIn] of Object.entries(handIns)) {
    mkdirSync(dirname(join(profile, file)), { recursive: true })
    writeFileSync(join(profile, file), makeHandIn(handIn))
  }
  await hilo.go('Class')
  await expect(hilo.button('New set')).toBeVisible()
  await drop(hilo, [join(profile, 'ada.txt'), join(profile, 'week')])
  await expect(heading(hilo, '2 of 3 have got it. 1 needs help.')).toBeVisible()
  await expect(table(hilo).getByRole('row', { name: 'Bo' })).toContainText('Counts in steps')

  await press(hilo.button('Skill'))
  await expect(names(hilo).first()).toHaveText('Bo')
  await expectAccessible(hilo.page, 'Class results')

  await press(hilo.button('Ada'))
  await expect(hilo.button('Join')).toBeDisabled()
  await expectAccessible(hilo.page, 'a pupil')
  await press(hilo.button('Remove from this set'))
  await expect(names(hilo)).toHaveCount(2)
  await expect(hilo.button('Undo')).toBeFocused()

  await hilo.checkbox('Hide names').press('Space')
  await expect(names(hilo)).toHaveText([/Pupil \d/, /Pupil \d/])
  await press(
    table(hilo)
      .getByRole('button', { name: /guesses/ })
      .first(),
  )
  await expect(hilo.review).toBeVisible()
  expect(await hilo.page.locator('body').ariaSnapshot()).not.toMatch(/\b(Ada|Bo|Cy)\b/)
  await expectAccessible(hilo.page, 'a pupil’s review')
  await hilo.page.keyboard.press('Escape')

  await hilo.page.keyboard.press('ControlOrMeta+z')
  await expect(names(hilo)).toHaveCount(3)

  await paste(hilo, makeHandIn(handInBy('Di')))
  await expect(report(hilo)).toContainText('1 hand-in added')
  await hilo.button('Remove set').click()
  await hilo.button('Cancel').click()
  await hilo.go('Class')
  await expect(hilo.button('New set'), 'Pressing Class again leaves the set').toBeVisible()
  await expect(report(hilo)).not.toContainText('added')
})

test('only namesakes have a detail beside their names', async ({ hilo }) => {
  await hilo.go('Class')
  await paste(hilo, makeHandIn(handInBy('Ada')))
  await hilo.button('Unnamed class').click()
  await hilo.button('Add names').click()
  await hilo.textbox('Names').fill('Name,ID,Email\nBo,101,\nSam,102,a@example.org\nSam,,b@example.org')
  await hilo.button('Add').click()
  await hilo.button(/^Set /).click()
  await hilo.button('Ada').click()
  const labels = ['Bo', 'Sam · 102', 'Sam (2) · b@example.org']
  await expect(hilo.dialog.getByRole('option')).toHaveText(labels)
  await hilo.button('Close').click()
  await hilo.button('Unnamed class').click()
  await expect(hilo.page.getByRole('rowheader')).toContainText(labels)
})

test('a ready-made set takes back what was wrong with the form', async ({ hilo }) => {
  await hilo.go('Class')
  await hilo.button('New set').click()
  await hilo.page.getByRole('combobox', { name: 'Games', exact: true }).selectOption({ index: 0 })
  await hilo.button('Make set').click()
  await expect(hilo.dialog.getByRole('alert')).toHaveText('Choose at least one game, lesson or chapter.')
  await hilo.button(/^Check before or after/).click()
  await expect(hilo.dialog.getByRole('alert')).toBeHidden()
})

test('in a low window Make set stays in view, and covers nothing that has the focus', async ({ hilo }) => {
  await hilo.resize({ width: 1024, height: MINIMUM_SIZE.height })
  await hilo.go('Class')
  await hilo.button('New set').click()
  await expect(hilo.button('Make set')).toBeInViewport({ ratio: 1 })
  await hilo.page.getByText('Puzzles, help and more').click()
  await expect(hilo.checkbox('Same numbers for everyone'), 'What unfolds comes into view').toBeInViewport()
  await hilo.checkbox('Gaps').focus()
  const [box, button] = await Promise.all([
    hilo.checkbox('Gaps').boundingBox(),
    hilo.button('Make set').boundingBox(),
  ])
  expect((box?.y ?? Infinity) + (box?.height ?? 0)).toBeLessThan(button?.y ?? 0)
})
