import { expect, test } from './support/fixture'
import { replyFor } from './support/you-choose'

test('You Choose, by button and key, through a clash and Undo', async ({ hilo }) => {
  const { page } = hilo
  await hilo.go('You Choose')
  await test.step('one player’s slip is not left for the next', async () => {
    await hilo.bound.selectOption('Custom')
    await hilo.textbox('Custom bound').fill('ten')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('alert')).toBeVisible()
    await hilo.addPlayer('Sam')
    await expect(hilo.bound).toHaveValue('100')
  })

  expect(await hilo.press('New Game')).toBe('Is it 50?')
  const places = () => Promise.all(['Undo', 'Too low'].map((name) => hilo.button(name).boundingBox()))
  const atFirst = await places()
  expect(await hilo.answerTo(() => hilo.clickRepeatedly(hilo.button('Too low'), [0, 120]))).toBe('Is it 75?')
  await expect(page.getByText('Still possible: 51 to 100')).toBeVisible()
  await expect(page.getByText('I ask about')).toBeHidden()
  await hilo.button('Why?').click()
  await expect(page.getByText('at most 25 of the 50 numbers')).toBeVisible()
  for (let turn = 0; turn < 4; turn++) await hilo.answerTo(() => page.keyboard.press('h'))
  expect(await hilo.press('Too high')).toContain('“50 is too low” and “51 is too high”')
  await expect(page.getByText('clashes')).toHaveCount(2)
  expect(await hilo.button('Undo').boundingBox()).toEqual(atFirst[0])
  expect(await hilo.press('Undo')).toBe('Is it 51?')
  expect(await places()).toEqual(atFirst)

  await test.step('a held key undoes one reply', async () => {
    await hilo.press('Too high')
    await hilo.answerTo(() => Promise.all([1, 2, 3].map(() => page.keyboard.down('u'))))
    await page.keyboard.up('u')
  })

  expect(await hilo.press('Correct')).toBe('Your number is 51! I found it in 6 guesses.')
  await expect(hilo.result).toContainText('Tick “I may lie once”')
  await hilo.checkbox('I may lie once').check()
  await expect(hilo.result).not.toContainText('Tick')

  await test.step('a double click undoes one reply, and deliberate clicks one each', async () => {
    await hilo.clickRepeatedly(hilo.button('Undo'), [0, 120])
    await expect(hilo.feedback).toHaveText('Is it 51?')
    await hilo.clickRepeatedly(hilo.button('Undo'), [0, 350, 700])
    await expect(hilo.feedback).toHaveText('Is it 62?')
  })

  await test.step('a Russian keyboard goes by position, and a Dvorak one by letter', async () => {
    expect(await hilo.answerTo(() => hilo.pressKey('д', 'KeyL'))).toBe('Is it 68?')
    expect(await hilo.answerTo(() => hilo.pressKey('г', 'KeyU'))).toBe('Is it 62?')
    expect(await hilo.answerTo(() => hilo.pressKey('h', 'KeyJ'))).toBe('Is it 56?')
  })

  await hilo.radio('Hot or cold').check()
  expect(await hilo.press('New Game')).toBe('Is it 15?')
  await expect(page.getByRole('group', { name: 'My guesses' })).toHaveText('My guesses will gather here.')
  expect(await hilo.answerTo(() => hilo.button(/^Very warm/).click())).toBe('Is it 12?')
  expect(await hilo.answerTo(() => hilo.pressKey('(', 'Digit5')), 'AZERTY').toBe('Is it 18?')
  expect(await hilo.press('Correct')).toContain('Your number is 18!')

  await hilo.bound.selectOption('Custom')
  await hilo.textbox('Custom bound').fill('1000')
  await hilo.press('New Game')
  await expect(page.getByText('From 1 to 1000 I never need more than 27 guesses.')).toBeVisible()
})

test('one click mends a slip, a lie that is allowed is named, and a second lie clashes', async ({ hilo }) => {
  const { page } = hilo
  const replies = page.getByRole('list', { name: 'Your replies' }).getByRole('listitem')
  await hilo.go('You Choose')
  await hilo.press('New Game')
  await replyFor(hilo, 37, 0)
  await expect(hilo.textbox('Your number')).toBeFocused()
  await page.keyboard.type('101\n')
  await expect(page.getByRole('alert')).toHaveText('Enter a whole number between 1 and 100.')
  await hilo.textbox('Your number').fill('37')
  await hilo.button('Find the wrong reply').click()
  await expect(replies.filter({ hasText: 'wrong' })).toHaveText(/^50/)
  expect(await hilo.press('Change it to “50 is too high”')).toBe('Is it 25?')

  await hilo.checkbox('I may lie once').check()
  await expect(page.getByText('That applies from the next game.')).toBeVisible()
  await hilo.press('New Game')
  await expect(page.getByText('from 1 to 100 I never need more than 10 guesses.')).toBeVisible()
  const asked = await replyFor(hilo, 1, 2)
  expect(asked.length).toBeLessThanOrEqual(10)
  await expect(hilo.feedback).toHaveText(
    `Your number is 1! I found it in ${asked.length} guesses. You lied when you said “${asked[2]} is too low”.`,
  )
  await expect(replies.filter({ hasText: 'Lie' })).toHaveCount(1)
  await expect(replies.nth(2)).toContainText('Lie')

  await hilo.press('New Game')
  await replyFor(hilo, 1)
  await expect(hilo.feedback).toContainText('You did not lie at all.')

  // No whole number fits these replies, with or without one lie.
  await hilo.press('New Game')
  await replyFor(hilo, 37.5)
  await expect(hilo.feedback).toContainText('Even with one lie, no number from 1 to 100 fits')
})
