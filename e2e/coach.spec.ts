import { codeFor, expect, test } from './support/fixture'

test('the staircase and a hint', async ({ hilo }) => {
  await hilo.enterCode(codeFor('hilo', 1000, 347))
  await hilo.guessAll(500, 250, 400, 320)
  await expect(hilo.page.getByText('Still possible: 321 to 399')).toBeVisible()
  await expect(hilo.page.getByText(/^\d+ left$/)).toHaveText([
    '1000 left',
    '499 left',
    '249 left',
    '149 left',
    '79 left',
  ])
  await hilo.takeHint()
  await expect(hilo.page.locator('#hint')).toHaveText(
    'Try 360: whatever the reply, at most 39 of the 79 numbers can be left.',
  )
  await expect(hilo.page.getByText('Hinted')).toBeVisible()

  await hilo.checkbox('Show what is possible').uncheck()
  await expect(hilo.page.getByText('Still possible')).toBeHidden()
  await hilo.guess(347)
  await expect(hilo.result).toContainText('Hinted')
  await expect(hilo.result).not.toContainText('Skill')
})

test('a review, a retry, and the same review from Statistics', async ({ hilo }) => {
  await hilo.enterCode(codeFor('hot-cold', 50, 37))
  await expect(hilo.checkbox('Show what is possible')).not.toBeChecked()
  await hilo.checkbox('Show what is possible').check()
  await hilo.guess(25)
  await expect(hilo.page.getByTitle('ruled out')).toHaveCount(39)
  await hilo.guessAll(10, 40, 37)

  const sum = '4 your guesses − 0.20 bad luck = 3.04 perfect play, on average + 0.76 your choices'
  await expect(hilo.page.locator('#review-sum')).toHaveText(sum)
  await expect(hilo.result).toContainText(/37\s*Found in 4, right on par!.*Skill 75/s)
  await expect(hilo.review.getByRole('columnheader')).toContainText(['Guess', 'Grade', 'Cost', 'Luck'])
  await expect(hilo.review.getByRole('row').nth(1).getByRole('cell')).toHaveText([
    '25',
    'very cold',
    '50 → 10',
    'Good',
    '0.06',
    '−0.10',
    '15, 36',
    'Retry',
  ])
  await expect(hilo.button('Retry')).toHaveCount(3)

  await hilo.press('Play again')
  await hilo.go('Statistics')
  await hilo.button('Review').click()
  await expect(hilo.page.locator('#review-sum')).toHaveText(sum)
  await hilo.button('Retry').nth(2).click()
  await expect(hilo.page.getByText('Still possible: 34 to 38')).toBeVisible()
  await expect(hilo.field).toBeFocused()
  if (!(await hilo.guess(34)).includes('Congratulations')) await hilo.guess(await hilo.takeHint())
  await expect(hilo.review.getByRole('row').nth(1)).toContainText('Best')
  const guesses = (await hilo.review.getByRole('row').count()) - 1
  await expect(hilo.feedback, 'a retry counts only its own guesses').toContainText(
    `It took you ${guesses} guess`,
  )

  await hilo.button('Back to Statistics').click()
  await expect(hilo.dialog.locator('#review-sum'), 'the review that it came from').toHaveText(sum)
  await hilo.button('Close').click()
  await expect(hilo.button('Review')).toHaveCount(1)
  await expect(hilo.button('Review')).toBeFocused()
  await hilo.go('Hot/Cold')
  await expect(hilo.count).toHaveText('Number of guesses remaining 8')
})

test('the Devious chooser says that it is on, and hints make par against it', async ({ hilo }) => {
  await hilo.chooser.selectOption('Devious')
  await hilo.bound.selectOption('100')
  await hilo.press('New Game')
  await expect(hilo.page.getByText('I keep changing my number')).toBeVisible()
  for (let turn = 0; turn < 7; turn++) await hilo.guess(await hilo.takeHint())
  await expect(hilo.page.locator('#review-sum')).toHaveText('7 your guesses = 7 par + 0 guesses lost')
  await expect(hilo.page.getByText('with the code')).toBeVisible()

  await hilo.go('Statistics')
  await expect(hilo.radio('Devious HiLo')).toBeChecked()
  await expect(hilo.figure('Won')).toHaveText('1')
})

test('the result card rewards choices, moves only briefly, and is copied with how it was played', async ({
  hilo,
}) => {
  const { page } = hilo
  const moving = () => page.evaluate(() => document.getAnimations().length)
  async function copied(): Promise<string> {
    await hilo.button('Copy result').click()
    await expect(page.getByText('Copied')).toBeVisible()
    return hilo.app.evaluate(({ clipboard }) => clipboard.readText())
  }

  await test.step('a small game’s review is folded until that player first opens it', async () => {
    async function winSmallGame(): Promise<void> {
      await hilo.enterCode(codeFor('hilo', 20, 13))
      await hilo.guessAll(1, 2, 13)
      await expect(hilo.result).toContainText('Next time')
    }
    await winSmallGame()
    await expect(hilo.result).toContainText(/13\s*Found in 3 guesses!/)
    await expect(page.getByText(/Skill|Cost|Luck/)).toHaveCount(0)
    await hilo.button('Review my guesses').click()
    await expect(hilo.review).toBeVisible()
    await winSmallGame()
    await expect(hilo.review).toBeVisible()
    await hilo.addPlayer('Sam')
    await winSmallGame()
    await expect(hilo.review).toBeHidden()
  })

  const code = codeFor('hilo', 100, 73)
  await hilo.enterCode(code)
  await hilo.guessAll(50, 90, 60, 75, 70, 73)
  await expect(hilo.result.getByRole('heading')).toHaveText('Found in 6, one under par!')
  await expect(hilo.result.getByRole('img')).toHaveAccessibleName('2 of 3 stars')
  await expect(page.getByText('Your 90 could have left 39 numbers; 75 leaves 25 at most.')).toBeInViewport()
  await expect(hilo.review).toBeInViewport()
  await expect(page.locator('#review-sum')).toBeHidden()
  await page.getByText('Details').click()
  await expect(page.locator('#review-sum')).toBeVisible()
  await expect.poll(moving).toBe(0)
  expect(await copied()).toBe(
    `HiLo, 1 to 100\nWon in 6 guesses, skill 91\n⭐🔶🔶⭐🔶⭐\nHelp on, first attempt\nHiLo code ${code}`,
  )

  await page.emulateMedia({ reducedMotion: 'reduce' })
  await hilo.enterCode(codeFor('hilo', 100, 73, false))
  await hilo.guess(73)
  await expect(hilo.result.getByRole('heading')).toHaveText('Lucky!')
  expect(await moving()).toBe(0)
  await expect(hilo.result.getByRole('img')).toHaveCount(0)
  expect(await copied()).toContain('Help off, not a first attempt')
  expect(await hilo.press('Play again')).toContain('Please guess my number')
})

test('a win in fewer guesses than ever before is a personal best', async ({ hilo }) => {
  await hilo.bound.selectOption('10')
  await hilo.chooser.selectOption('Devious')
  await hilo.press('New Game')
  await hilo.guessAll(1, 1, 1, 1)
  await hilo.halve(2, 10)
  await expect(hilo.result).toContainText('Next time')
  await expect(hilo.result).not.toContainText('Personal best')
  await hilo.press('Play again')
  await hilo.halve(1, 10)
  await expect(hilo.result).toContainText('Personal best!')
})

test('the review of a game to a billion fits the default window', async ({ hilo }) => {
  for (const bound of [1_000_000, 1_000_000_000]) {
    await hilo.enterCode(codeFor('hilo', bound, bound - 2))
    await hilo.guessAll(bound / 2 + 1, bound * 0.6, bound - 2)
    await expect(hilo.page.getByText('Cost is how much longer your choice made the game')).toBeVisible()
    const rows = hilo.page.getByRole('group', { name: 'Each guess' })
    expect(await rows.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0)
  }
})
