import { codeFor, expect, test } from './support/fixture'

const welcome = (bound: number, guesses: number) =>
  `Welcome to the Guessing Game. I picked a number between 1 and ${bound}. You have ${guesses} guesses.`

test('all eight bands, a loss, and a win on the last guess', async ({ hilo }) => {
  await hilo.enterCode(codeFor('hot-cold', 50, 30))
  await expect(hilo.feedback).toHaveText(welcome(50, 8))
  expect(await hilo.guess(51)).toBe('51 is out of bounds!')
  const bands = {
    9: 'icy freezing miserably cold',
    10: 'extremely cold',
    17: 'very cold',
    22: 'cold',
    25: 'warm',
    27: 'very warm',
    32: 'extremely warm',
  }
  for (const [index, [guess, band]] of Object.entries(bands).entries()) {
    await expect(hilo.count).toHaveText(`Number of guesses remaining ${8 - index}`)
    expect(await hilo.guess(guess)).toBe(`Your guess is ${band}`)
  }
  expect(await hilo.guess(31)).toContain(
    "Your guess is scalding hot Sorry, you couldn't guess my number! My number was 30. Good try",
  )
  expect(await hilo.guess(30)).toBe('No game in progress. Press New Game to start.')

  await expect(hilo.result).toContainText('My number was 30.')

  const symbols = await hilo.page
    .getByRole('toolbar', { name: 'Board' })
    .locator('[data-reply]')
    .evaluateAll((cells) =>
      cells.map((cell) => [...cell.querySelectorAll('svg')].map(({ classList }) => classList).join()),
    )
  expect(new Set(symbols).size, 'each band has a symbol of its own, so it shows in greyscale').toBe(8)

  await hilo.enterCode(codeFor('hot-cold', 50, 30))
  await hilo.guessAll(1, 2, 3, 4, 5, 6, 7)
  expect(await hilo.guess(30)).toContain('Congratulations, you figured it out! It took you 8 guesses.')
})

test('by mouse alone, with the batting average', async ({ hilo }) => {
  await hilo.go('Hot/Cold')
  await expect(hilo.feedback).toHaveText(welcome(50, 8))
  const click = (number: number) => hilo.answerTo(() => hilo.cell(number).click())
  async function winByHints(): Promise<string> {
    const reply = await click(await hilo.takeHint())
    return reply.includes('Congratulations') ? reply : winByHints()
  }
  expect(await winByHints()).toContain('Played 1, won 1, batting average 1.000')
  await hilo.press('Play again')
  await winByHints()

  // The Devious chooser never lets a first guess win, but its games are kept apart.
  await hilo.chooser.selectOption('Devious')
  await hilo.press('Play again')
  await hilo.answerTo(() => hilo.cell(25).dblclick())
  await expect(hilo.cell(25)).toBeFocused()
  await expect(hilo.cell(25)).toHaveAccessibleName(/^25, .*(cold|warm|hot)$/)
  await expect(hilo.count).toHaveText('Number of guesses remaining 7')
  expect(await hilo.press('Give up')).toMatch(/^My number was \d+\. Played 1, won 0, batting average \.000$/)
  await hilo.go('Statistics')
  await hilo.radio('Hot/Cold').check()
  await expect(hilo.figure('Played')).toHaveText('2')
})

test('above 100 there is a fair allowance and a coach, and the tiles follow the search', async ({ hilo }) => {
  const board = hilo.page.getByRole('toolbar', { name: 'Board' })
  await hilo.go('Hot/Cold')
  await expect(hilo.bound.locator('option')).toHaveText(['20', '50', '100', 'Custom'])
  await hilo.bound.selectOption('Custom')
  await hilo.textbox('Custom bound').fill('1000')
  expect(await hilo.press('New Game')).toBe(welcome(1000, 39))
  await hilo.checkbox('Show what is possible').check()
  await expect(hilo.page.getByText('Still possible: 1 to 1000')).toBeVisible()
  await expect(board.getByRole('button')).toHaveCount(100)

  await hilo.enterCode(codeFor('hot-cold', 1000, 637))
  await hilo.guess(630)
  await expect(hilo.page.getByText('Still possible: 622 to 624, 636 to 638')).toBeVisible()
  await expect(hilo.cell(await hilo.takeHint())).toBeVisible()
  expect(await hilo.answerTo(() => hilo.cell(637).click())).toContain('Congratulations')
  await expect(hilo.review.getByRole('row')).toHaveCount(3)
})

test('above 100, any number can be clicked, and close guesses stay apart', async ({ hilo }) => {
  await hilo.enterCode(codeFor('hot-cold', 1000, 650))
  await hilo.button('601 to 700').click()
  for (const number of [640, 641]) await hilo.answerTo(() => hilo.cell(number).click())
  await expect(hilo.cell(640)).toHaveAccessibleName('640, very cold')
  await expect(hilo.cell(641)).toHaveAccessibleName('641, very cold')
  expect(await hilo.answerTo(() => hilo.cell(650).click())).toContain('Congratulations')
})
