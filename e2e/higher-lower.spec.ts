import { codeFor, expect, test } from './support/fixture'

const ANNOUNCEMENT = 'This program plays the game Higher/Lower. What is your name?'
const START = 'I picked a number between 1 and 100. Guess it, or enter 0 to quit.'
const ANOTHER = 'Would you like to play another game?'

test('the whole conversation, to each ending', async ({ hilo }) => {
  await hilo.go('Higher/Lower')
  await expect(hilo.feedback).toHaveText(ANNOUNCEMENT)
  expect(await hilo.giveName('   ')).toBe('Enter a name of 1 to 40 characters.')
  expect(await hilo.giveName(' <b>Zoë</b> ')).toBe(`Hello, <b>Zoë</b>. Good luck! ${START}`)

  await hilo.enterCode(codeFor('higher-lower', 100, 73))
  expect(await hilo.guess(50)).toBe('The number is higher than 50.')
  expect(await hilo.guess(101)).toBe('101 is not between 1 and 100. Try again.')
  await hilo.guess('fifty')
  expect(await hilo.guess(80)).toBe('The number is lower than 80.')
  expect(await hilo.guess(73)).toBe(`You won! It took you 3 guesses to find the number. ${ANOTHER}`)
  await expect(hilo.field).toBeHidden()
  await expect(hilo.page.getByRole('group', { name: 'Transcript' })).toContainText(
    /The number is higher than 50\..*You: fifty/s,
  )

  expect(await hilo.answerTo(() => hilo.page.keyboard.press('y'))).toBe(START)
  await expect(hilo.field).toHaveValue('')
  expect(await hilo.press('Give up')).toMatch(
    /^You have chosen to quit the game after taking 0 guesses\. My number was \d+\./,
  )
  await expect(hilo.result.getByRole('heading')).toHaveText('Stopped before the first guess')
  expect(await hilo.press('Yes')).toBe(START)

  await hilo.enterCode(codeFor('higher-lower', 100, 9))
  await hilo.guess(50)
  expect(await hilo.guess(0)).toBe(
    `You have chosen to quit the game after taking 1 guess. My number was 9. ${ANOTHER}`,
  )
  expect(await hilo.answerTo(() => hilo.page.keyboard.press('N'))).toBe(
    'Thanks for playing, <b>Zoë</b>. End of job.',
  )
  expect(await hilo.press('Play again')).toBe(ANNOUNCEMENT)
})

test('the name only greets, until Play as makes it a player', async ({ hilo }) => {
  await hilo.go('Higher/Lower')
  await expect(hilo.textbox('Your name')).toHaveValue('')
  await hilo.giveName('Sam')
  await expect(hilo.button('Player: Guest')).toBeVisible()

  await hilo.button('Play as Sam').click()
  await expect(hilo.button('Player: Sam')).toBeVisible()
  await hilo.halve(1, 100)
  await hilo.press('No')
  await hilo.press('Play again')
  await expect(hilo.textbox('Your name')).toHaveValue('Sam')
  await hilo.page.keyboard.type('Bo')
  await expect(hilo.textbox('Your name')).toHaveValue('Bo')
  await hilo.go('Statistics')
  await expect(hilo.figure('Won')).toHaveText('1')
})
