import { makeSetCode, type CodedSet } from '../../src/main/engine/codes'
import { WEEK_1 } from '../../src/main/testing/hand-ins'
import { expect, test } from '../support/fixture'
import { tour } from '../support/tour'

const HOMEWORK: CodedSet = { ...WEEK_1, games: 1, lessons: ['middle', 'race'], chapters: ['hearts'] }

test(
  'a set is made, and a pupil plays it and some homework on the same computer',
  tour(async ({ hilo, stopAt, stopAtDialog }) => {
    const { page } = hilo
    await hilo.go('Class')
    await hilo.button('Enter a code').waitFor()
    await stopAt('Class at first')
    await hilo.button('Set up handing in').click()
    await stopAtDialog('setting up the folder', 'shared drive')
    await hilo.button('New set').click()
    await hilo.textbox('Set name').fill('WEEK 1')
    await hilo.textbox('Class name').fill('7B')
    await page.getByRole('combobox', { name: 'Games', exact: true }).selectOption('2')
    await page.getByText('Puzzles, help and more').click()
    await expect(hilo.checkbox('Same numbers for everyone')).toBeInViewport({ ratio: 1 })
    await stopAt('a new set')
    await hilo.button('Make set').click()
    await page.locator('#set-code').waitFor()
    await stopAt('the code of a set')

    await hilo.button('Play on this computer').click()
    for (const label of ['Four digits', 'The same again']) await page.getByLabel(label).fill('0421')
    await stopAt('starting a round')
    await hilo.button('Start the round').click()
    await hilo.textbox('Your name').fill('DI')
    await stopAt('joining a set')
    await hilo.button('Start').click()
    await hilo.field.waitFor()
    await stopAt('a game of a set')
    await hilo.halve(1, 100)
    await stopAt('held feedback')
    await hilo.button('Next game').click()
    await page.getByRole('heading', { name: 'Game 2 of 2' }).waitFor()
    await hilo.halve(1, 100)
    await hilo.button('Play the set again').waitFor()
    await stopAt('a finished set')
    await hilo.button('End the round').click()
    await page.getByLabel('Four digits').fill('0421')
    await stopAt('ending a round')
    await hilo.button('Unlock').click()
    await hilo.enterCode(makeSetCode(HOMEWORK))
    await hilo.textbox('Your name').fill('DI')
    await hilo.button('Start').click()
    await hilo.dialog.waitFor()
    await stopAt('a name that is taken')
    await hilo.button(/^Yes, I am/).click()
    await hilo.button(/^The middle/).waitFor()
    await stopAt('homework')
    await hilo.go('Class')
    await hilo.button('Change player').waitFor()
    await stopAt('the teacher’s way back')
  }),
)
