import { codeFor, expect, test } from './support/fixture'
import { replyFor } from './support/you-choose'

test('New Game can be undone, a refused bound ends nothing, and Give up asks where it must', async ({
  hilo,
}) => {
  await hilo.enterCode(codeFor('hilo', 100, 73))
  await hilo.guess(50)
  await hilo.answerTo(() => hilo.chooseFromMenu('New Game'))
  await expect(hilo.count).toHaveText('Number of guesses: 0')
  expect(await hilo.guess('')).toContain('Enter a whole number')
  expect(await hilo.press('Undo')).toBe('50 is low. Your game is back.')
  await expect(hilo.field).toBeFocused()
  await expect(hilo.button('Undo')).toBeHidden()

  await hilo.bound.selectOption('Custom')
  const custom = hilo.textbox('Custom bound')
  for (const newGame of [() => hilo.button('New Game').click(), () => hilo.chooseFromMenu('New Game')]) {
    await custom.fill('ten')
    await hilo.field.focus()
    await newGame()
    await expect(custom).toBeFocused()
  }
  expect(await hilo.guess(90)).toBe('90 is high.')

  await hilo.button('Give up').click()
  await hilo.button('Cancel').click()
  await expect(hilo.count).toHaveText('Number of guesses: 2')
  expect(await hilo.giveUp()).toBe('My number was 73.')
})

test('a double click acts once, and never on what has just appeared; slower clicks all count', async ({
  hilo,
}) => {
  await hilo.enterCode(codeFor('hilo', 100, 73))
  await hilo.clickRepeatedly(hilo.cell(50), [0, 120])
  await expect(hilo.count).toHaveText('Number of guesses: 1')
  await hilo.clickRepeatedly(hilo.cell(60), [0, 350, 700])
  await expect(hilo.count).toHaveText('Number of guesses: 4')
  await hilo.clickRepeatedly(hilo.checkbox('Show what is possible'), [0, 120])
  await expect(hilo.checkbox('Show what is possible')).not.toBeChecked()

  // A slow double click on the winning tile, with Play again appearing under it.
  await hilo.enterCode(codeFor('hot-cold', 50, 10))
  await hilo.clickRepeatedly(hilo.cell(10), [0, 450], hilo.button('Play again'))
  expect(await hilo.guess(1)).toContain('No game in progress')

  await hilo.addPlayer('Sam')
  await hilo.editPlayer('Sam')
  const place = await hilo.button('Delete Sam').boundingBox()
  await hilo.clickRepeatedly(hilo.button('Delete Sam'), [0, 400], hilo.button('Delete player'))
  await expect(hilo.button('Delete player'), 'the question is still open').toBeVisible()
  const isButtonThere = await hilo.page.evaluate(
    (box) =>
      box &&
      Boolean(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)?.closest('button')),
    place,
  )
  expect(isButtonThere).toBe(false)

  await hilo.button('Cancel').click()
  await hilo.clickRepeatedly(hilo.button('Delete Sam'), [0, 120], hilo.dialog.getByRole('heading'))
  expect(await hilo.page.evaluate(() => String(getSelection())), 'no word is selected').toBe('')
  await expect(hilo.button('Cancel')).toBeFocused()
})

test('a number and Enter after the end start nothing, and keys go by position', async ({ hilo }) => {
  const { page } = hilo
  await hilo.enterCode(codeFor('hilo', 100, 73))
  await hilo.guess(73)
  await expect(hilo.button('New Game')).toBeFocused()
  await page.keyboard.type('74')
  expect(await hilo.answerTo(() => hilo.enterAt(Date.now() + 1000))).toContain('No game in progress')

  await hilo.enterCode(codeFor('higher-lower', 100, 73))
  await hilo.guess(73)
  await expect(hilo.button('Yes')).toBeFocused()
  await page.keyboard.type('74')
  await hilo.enterAt(Date.now() + 2000)
  expect(await hilo.answerTo(() => hilo.pressKey('т', 'KeyN'))).toContain('End of job.')

  await hilo.go('You Choose')
  await hilo.press('New Game')
  expect(await hilo.answerTo(() => hilo.pressKey('р', 'KeyH'))).toContain('25')
  // On Dvorak the letter wins over the position.
  expect(await hilo.answerTo(() => hilo.pressKey('c', 'KeyI'))).toContain('Your number is 25!')
  await hilo.radio('Hot or cold').check()
  await hilo.press('New Game')
  expect(await hilo.answerTo(() => hilo.pressKey('&', 'Digit1'))).toContain('Is it')
})

test('You Choose takes back one reply for a doubled Enter, and names a Correct that was denied', async ({
  hilo,
}) => {
  const { page } = hilo
  await hilo.go('You Choose')
  await hilo.press('New Game')
  for (const key of 'll') await hilo.answerTo(() => page.keyboard.press(key))
  await hilo.button('Undo').focus()
  const time = Date.now()
  await hilo.answerTo(() => hilo.enterAt(time))
  await hilo.enterAt(time + 100)
  await hilo.checkbox('I may lie once').check()
  await expect(page.getByText('That applies from the next game.')).toBeVisible()
  await expect(hilo.feedback).toHaveText('Is it 75?')

  await hilo.button('Too low').focus()
  await hilo.answerTo(() => hilo.chooseFromMenu('New Game'))
  await expect(hilo.button('New Game'), 'so that Enter gives no reply').toBeFocused()
  await hilo.readAndEnter()
  await expect(page.getByText('Undo brings back your last game.')).toBeVisible()
  await expect(page.getByText('you must say Correct')).toBeVisible()
  const number = Number((await hilo.feedback.textContent())?.replace(/\D/g, ''))
  await hilo.press('Too low')
  await replyFor(hilo, number)
  await page.keyboard.type(`${number}\n`)
  await hilo.answerTo(() => hilo.button(/^Change it to/).click())
  await expect(hilo.feedback).toContainText(`Your slip was at ${number}: you had to say Correct.`)
  await expect(page.getByText(/did not lie|Every reply was true/)).toHaveCount(0)
})

test('a quick Enter counts on a control that the player, and not the app, has moved to', async ({ hilo }) => {
  await hilo.enterCode(codeFor('hilo', 100, 73))
  await hilo.field.fill('50')
  const time = Date.now()
  await hilo.answerTo(() => hilo.enterAt(time))
  await hilo.button('Hint').focus()
  await hilo.enterAt(time + 50)
  await expect(hilo.page.locator('#hint')).toContainText('Try 75')
})

test('the bound menu always tells what New Game will do', async ({ hilo }) => {
  await hilo.bound.selectOption('100')
  await hilo.press('New Game')
  await hilo.bound.selectOption('10,000')
  await hilo.go('Daily')
  await hilo.go('HiLo')
  await expect(hilo.bound).toHaveValue('10000')

  // A code's bound is shown, and can still be chosen. Keys, unlike `selectOption`, report only a real change.
  await hilo.enterCode(codeFor('hilo', 10, 3))
  await expect(hilo.bound).toHaveValue('10')
  // An arrow key would open the menu on a Mac. Typing picks the next option that begins so, on every system.
  await hilo.bound.press('1')
  await expect(hilo.page.getByText('next game')).toBeHidden()
  expect(await hilo.press('New Game')).toContain('between 1 and 10.')
})
