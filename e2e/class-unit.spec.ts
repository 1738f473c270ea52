import type { Locator } from '@playwright/test'
import { mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { makeHandIn } from '../src/main/class/hand-in/format'
import { makeSetCode } from '../src/main/engine/codes'
import { upTo } from '../src/main/testing/chance'
import { handInBy, WEEK_1 } from '../src/main/testing/hand-ins'
import { sheetIn } from '../src/main/testing/workbook'
import { firstSteps } from './learn/first-lessons'
import { Learner } from './learn/learner'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixture'
import type { HiLo } from './support/hilo'

const heading = ({ page }: HiLo, name: string): Locator => page.getByRole('heading', { name, exact: true })
const table = ({ page }: HiLo, name: string): Locator => page.getByRole('table', { name })

async function makeSet(teacher: HiLo, name: string, choose = async () => {}): Promise<string> {
  await teacher.go('Class')
  await teacher.button('New set').click()
  await teacher.textbox('Set name').pressSequentially(name)
  await choose()
  await teacher.button('Make set').click()
  return (await teacher.page.locator('#set-code').textContent()) ?? ''
}

async function start(computer: HiLo, name: string, isBack = false): Promise<void> {
  await expect(computer.textbox('Your name')).toHaveValue('')
  await computer.textbox('Your name').fill(name)
  await computer.button('Start').click()
  if (isBack) await computer.button(/^Yes, I am/).click()
}

/** Three games, each by halving or by counting up. A counter soon gives up. */
async function play(computer: HiLo, name: string, way: 'halves' | 'counts', isBack = false): Promise<void> {
  await start(computer, name, isBack)
  for (const game of [1, 2, 3]) {
    if (game > 1) await computer.button('Next game').click()
    await heading(computer, `Game ${game} of 3`).waitFor()
    if (way === 'halves') await computer.halve(1, 1000)
    else await count(computer)
  }
  await expect(heading(computer, name)).toBeVisible()
}

async function count(computer: HiLo): Promise<void> {
  for (let guess = 1; guess <= 5; guess++) if ((await computer.guess(guess)).includes('correct')) return
  await computer.giveUp()
}

async function handIn(computer: HiLo): Promise<void> {
  await computer.button('Hand in').click()
  await expect(
    computer.page.getByText(/^Your work is handed in. It is in the folder “.share.”/),
  ).toBeVisible()
  await computer.button('Done, next pupil').click()
}

test('a three-week unit on a shared folder: before, homework, after, the spreadsheet and the PDF', async ({
  launch,
  profile,
}) => {
  test.slow()
  const share = join(profile, 'share')
  mkdirSync(share)
  const teacher = await launch({ computer: 'teacher' })
  const toThousand = async (): Promise<void> => void (await teacher.bound.selectOption('1000'))

  // Week 1. Three pupils take turns at one computer.
  const before = await makeSet(teacher, 'Before', async () => {
    await teacher.textbox('Class name').fill('7B')
    await expect(teacher.checkbox('Hold feedback until the end')).toBeChecked()
    await toThousand()
  })
  await teacher.answerFileDialogWith(share)
  await teacher.button('Watch a folder').click()
  await teacher.button('7B').click()
  await teacher.button('Add names').click()
  await teacher.textbox('Names').fill('Byron, Ada\nPeep, Bo\nYoung, Cy')
  await teacher.button('Add').click()

  const lab = await launch({ computer: 'lab', args: ['--code', before, '--hand-in-folder', share] })
  await play(lab, 'Ada', 'counts')
  renameSync(share, `${share} away`)
  await lab.button('Hand in').click()
  await expect(lab.page.getByText('The hand-in folder cannot be reached.')).toBeVisible()
  renameSync(`${share} away`, share)
  await handIn(lab)
  await expect(lab.button('Player: Guest')).toBeVisible()
  await play(lab, 'Bo', 'counts')
  await handIn(lab)
  // Cy forgets to hand in.
  await play(lab, 'Cy', 'halves')
  await expect(heading(lab, 'You halve!')).toBeVisible()
  await lab.button('Done, next pupil').click()
  await expect(heading(teacher, '1 of 3 has got it. 2 need help.')).toBeVisible()

  // Week 2. Only Ada does the homework.
  const homework = await makeSet(teacher, 'Homework', async () => {
    await expect(teacher.textbox('Class name')).toHaveValue('7B')
    await teacher.button(/^Homework Three lessons/).click()
    await expect(teacher.textbox('Set name'), 'A typed name is kept').toHaveValue('Homework')
    await teacher.checkbox('The race').uncheck()
  })
  await lab.enterCode(homework)
  await start(lab, 'Ada', true)
  await expect(lab.button(/^First steps/)).toBeFocused()
  await lab.button(/^First steps/).click()
  await firstSteps(new Learner(lab, async () => {}))
  await expect(lab.button('Done, next pupil')).toBeVisible()
  await lab.zoom(2)
  const back = await lab.button('Back to your set').boundingBox()
  const main = await lab.page.getByRole('main').boundingBox()
  expect(back?.y, 'It is clear of the bar at the top').toBeGreaterThanOrEqual(Math.floor(main?.y ?? Infinity))
  const title = await lab.page.getByRole('heading', { level: 1 }).boundingBox()
  expect(title?.y, 'It is clear of the title').toBeGreaterThanOrEqual(
    (back?.y ?? NaN) + (back?.height ?? NaN),
  )
  await lab.zoom(1)
  await lab.button('Back to your set').click()
  await expect(lab.page.getByText('has done 1 of 2 tasks')).toBeVisible()
  await handIn(lab)

  // Week 3. Ada sits at another computer, and Cy is away.
  const after = await makeSet(teacher, 'After', toThousand)
  await lab.enterCode(after)
  await play(lab, 'Bo', 'counts', true)
  await handIn(lab)
  await lab.close()
  const library = await launch({ computer: 'library', args: ['--code', after] })
  await play(library, 'ada', 'halves')
  await expect(library.button('Copy hand-in')).toBeFocused()
  await expect(library.button('Hand in')).toBeHidden()
  await library.go('Class')
  await library.button('Set up handing in').click()
  await library.answerFileDialogWith(share)
  await library.button('Choose the hand-in folder').click()
  await expect(library.dialog).toContainText(share)
  await library.button('Close').click()
  await library.button(/3 of 3 played/).click()
  await handIn(library)
  expect(readdirSync(share)).toHaveLength(6)

  // The projector has shown the code all this time.
  await expect(heading(teacher, '2 of 3 have handed in')).toBeVisible()
  await expect(teacher.page.locator('#set-code')).toHaveText(after)
  expect(await teacher.page.locator('body').ariaSnapshot()).not.toMatch(/Ada|Peep|Young|Got it|Not yet/)
  await teacher.button('See results').click()
  await expect(table(teacher, 'Class results').getByRole('rowheader')).toHaveText(['Ada Byron', 'Bo Peep'])
  await teacher.button('Copy').click()
  await expect.poll(() => teacher.app.evaluate(({ clipboard }) => clipboard.readText())).toBe('Cy Young')
  await teacher.button('7B').click()
  await expect(heading(teacher, '1 of 3 has got it, as at first. 1 needs help. 1 is missing.')).toBeVisible()
  const progress = table(teacher, 'Class progress')
  await expect(progress.getByRole('row')).toHaveText([
    /Pupil\s*Before\s*Homework\s*After\s*Next step/,
    /Bo Peep\s*Not yet\s*missing\s*Not yet\s*Lesson: The race/,
    /Cy Young\s*Got it\s*missing\s*missing\s*Has not handed in/,
    /Ada Byron\s*Not yet\s*1 of 2 lessons\s*Got it\s*$/,
  ])
  await expect(
    progress.getByRole('row', { name: 'Ada' }).getByRole('img', { name: 'Improved' }),
  ).toBeVisible()
  await expectAccessible(teacher.page, 'Class progress')
  await teacher.button('Bo Peep').click()
  await expect(teacher.dialog).toContainText('You count in steps')
  await teacher.button('Close').click()

  const [workbook, pdf] = [join(profile, '7B.xlsx'), join(profile, '7B.pdf')]
  for (const [button, file] of Object.entries({ 'Export to Excel': workbook, 'Save as PDF': pdf })) {
    await teacher.answerFileDialogWith(file)
    await teacher.button(button).click()
    await expect(teacher.page.locator('#class-report')).toContainText(
      `3 pupils to 7B${file.slice(file.lastIndexOf('.'))}`,
    )
  }
  expect(sheetIn(workbook, 3).map((row) => row.slice(0, 4))).toEqual([
    ['Pupil', 'Before', 'Homework', 'After'],
    ['Ada Byron', 'Not yet', '1 of 2 lessons', 'Got it'],
    ['Bo Peep', 'Not yet', 'missing', 'Not yet'],
    ['Cy Young', 'Got it', 'missing', 'missing'],
  ])
  // The class, and then the slips.
  expect(readFileSync(pdf, 'latin1').match(/\/MediaBox/g)).toHaveLength(2)

  await teacher.addPlayer('A pupil')
  await expect(teacher.button('New set')).toBeVisible()
  expect(await teacher.page.locator('body').ariaSnapshot()).not.toMatch(/7B|Ada|Peep|Young/)
})

test('a teacher lends her computer to two Amys, and only her four digits lead back to her results', async ({
  launch,
}) => {
  let hilo = await launch()
  await makeSet(hilo, 'Monday', async () => {
    await hilo.textbox('Class name').fill('4B')
    await hilo.page.getByRole('combobox', { name: 'Games', exact: true }).selectOption('1')
    await expect(hilo.dialog).toContainText('too short to earn')
  })
  await hilo.button('4B').click()
  await expect(heading(hilo, 'No pupils yet')).toBeVisible()
  await hilo.button(/^Monday/).click()
  await hilo.button('Add names').click()
  await hilo.textbox('Names').fill('Amy Lee\nBen Cole')
  await hilo.button('Add').click()
  await expect(hilo.page.getByText('Missing: ')).toContainText('Ben Cole')

  await hilo.button('Show code').click()
  await hilo.button('Play on this computer').click()
  for (const label of ['Four digits', 'The same again']) await hilo.page.getByLabel(label).fill('0421')
  await hilo.button('Start the round').click()
  await hilo.button('End the round').waitFor()
  expect((await hilo.page.getByRole('main').boundingBox())?.x, 'The set has the whole window').toBe(0)
  await start(hilo, 'Amy')
  await hilo.halve(1, 100)
  await hilo.button('Done, next pupil').click()

  await start(hilo, 'Amy')
  await expect(hilo.dialog).toContainText('Has started this set')
  await hilo.readAndEnter()
  await hilo.button('No, I am somebody else').click()
  await expect(hilo.page.getByRole('alert')).toContainText('Add your last name')
  await hilo.textbox('Your name').pressSequentially(' B')
  await hilo.button('Start').click()
  await expect(hilo.page.locator('header').getByText('Amy B')).toBeVisible()
  await hilo.button('Done, next pupil').click()
  await hilo.textbox('Your name').waitFor()

  await hilo.kill()
  hilo = await launch()
  await hilo.textbox('Your name').waitFor()
  await expect(hilo.page.getByRole('navigation')).toBeHidden()
  for (const item of ['Statistics', 'Settings', 'Settings…', 'Game code…'])
    await expect(hilo.chooseFromMenu(item)).rejects.toThrow('is disabled')
  await hilo.chooseFromMenu('Players…')
  await hilo.page.getByLabel('Four digits').fill('1234')
  await hilo.button('Unlock').click()
  await expect(hilo.dialog).toContainText('Those are not the digits.')
  await expect(heading(hilo, 'A set from your teacher')).toBeVisible()
  await hilo.page.getByLabel('Four digits').fill('0421')
  await hilo.button('Unlock').click()
  await expect(table(hilo, 'Class results').getByRole('rowheader')).toHaveText(['Amy Lee'])
  await expect(hilo.dialog).toBeHidden()

  // A pupil who enters a code is in no round, and the teacher is told the way back.
  await hilo.enterCode(makeSetCode(WEEK_1))
  await start(hilo, 'Ben')
  await hilo.field.waitFor()
  await hilo.go('Class')
  await expect(hilo.page.getByText(/To see your classes and results, change to .Guest.\./)).toBeVisible()
  await hilo.button('Change player').click()
  await hilo.button('Guest').click()
  await expect(hilo.button(/^Monday/)).toContainText('1 of 2 handed in')
})

test('ten pupils show in the default window, even with ten games, and the headings stay in view', async ({
  hilo,
}) => {
  const set = { ...WEEK_1, games: 10 }
  const handIns = upTo(30).map((number) => makeHandIn(handInBy(`Pupil ${number}`, { set })))
  await hilo.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), handIns.join('\n'))
  await hilo.go('Class')
  await hilo.button('Paste hand-ins').click()
  await expect(hilo.button('Pupil 10')).toBeInViewport({ ratio: 0.99 })
  await hilo.button('Pupil 30').focus()
  await expect(hilo.button('Pupil 1')).not.toBeInViewport()
  await expect(hilo.button('Mark')).toBeInViewport({ ratio: 0.99 })
})

test('in a set, 0 asks before it ends Higher/Lower', async ({ hilo }) => {
  await hilo.enterCode(makeSetCode({ ...WEEK_1, mode: 'higher-lower' }))
  await start(hilo, 'Ada')
  await hilo.field.fill('0')
  await hilo.button('Guess').click()
  await hilo.button('Cancel').click()
  await hilo.field.fill('0')
  await hilo.button('Guess').click()
  await hilo.dialog.getByRole('button', { name: 'Give up' }).click()
  await expect(hilo.button('Next game')).toBeVisible()
})
