import { codeFor, expect, test } from './support/fixture'

test('New Game can be undone, a refused bound ends nothing, and Give up asks where it must', async ({
  hilo,
}) => {
  await hilo.enterCode(codeFor('hilo', 100, 73))
  await hilo.guess(50)
  await hilo.answerTo(() => hilo.chooseFromMenu('New Game'))
  await expect(hilo.count).toHaveText('Number of guesses: 0')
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
  await hilo.button(/^Player:/).click()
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
