import { copyResult } from './support/clipboard'
import { codeFor, expect, test } from './support/fixture'
import type { HiLo } from './support/hilo'
import {
  CHAPTER_NAMES,
  difficultyMenu,
  followHints,
  openLevel,
  pricesOn,
  puzzleResult,
  solvePriceTags,
  solveLevel,
} from './support/puzzles'

test('a level of each chapter is solved, and a finished chapter names its idea', async ({ hilo }) => {
  test.slow()
  for (const chapter of CHAPTER_NAMES.slice(0, -1)) await solveLevel(hilo, `${chapter} 2`)
  for (const level of [1, 3, 4, 5]) await solveLevel(hilo, `One shot ${level}`)
  await expect(puzzleResult(hilo)).not.toContainText('You finished')
  await hilo.button('Next: One shot 6').click()
  await expect(hilo.feedback).toHaveText('Which lit number is mine?')
  await followHints(hilo)
  await expect(puzzleResult(hilo)).toContainText('You finished One shot! The best question')

  await openLevel(hilo, 'Runaway 1')
  const reply = await hilo.answerTo(() => hilo.cell(2).click())
  expect(reply).toMatch(/^2 is (high|low)\.$/)
  expect(await hilo.guess(2)).toBe('2 is correct.')
  await expect(puzzleResult(hilo).getByRole('img', { name: '3 of 3 stars' })).toBeVisible()

  await hilo.go('Statistics')
  await expect(hilo.page.getByText('27 of 144 stars')).toBeVisible()
  await expect(hilo.button('Play your first game')).toBeVisible()
})

test('the preview follows the pointer, and then goes back to the number that is typed', async ({ hilo }) => {
  await openLevel(hilo, 'One shot 1')
  await hilo.field.fill('2')
  await expect(hilo.cell(1)).toHaveAttribute('data-reply', 'scalding-hot')
  await hilo.cell(4).hover()
  await expect(hilo.cell(1)).toHaveAttribute('data-reply', 'very-warm')
  await hilo.feedback.hover()
  await expect(hilo.cell(1)).toHaveAttribute('data-reply', 'scalding-hot')
})

test('a miss teaches, and a try survives a kill', async ({ launch }) => {
  const first = await launch()
  await openLevel(first, 'Hearts 3')
  await expect(first.page.locator('#par')).toHaveText('par 4')
  expect(await first.guess('lots')).toBe('Enter a whole number between 1 and 10.')
  expect(await first.guess(5)).toBe('5 is high.')
  await first.kill()

  const hilo = await launch()
  await expect(hilo.button('Hearts 3')).toHaveAttribute('aria-current', 'step')
  await hilo.button('Hearts 3').click()
  await expect(hilo.feedback).toHaveText('5 is high.')
  await hilo.guess(3)
  await expect(puzzleResult(hilo)).toContainText('Your last heart broke.')
  await expect(puzzleResult(hilo)).toContainText('Par was lost at guess 1, when you tried 5.')
  await expect(puzzleResult(hilo)).toContainText('This needs 4 more guesses, and you would have 3.')
  expect(await hilo.press('Undo')).toBe('5 is high.')
  // The key and the menu undo what was typed first, and then the guess.
  for (const undo of [() => hilo.page.keyboard.press('ControlOrMeta+z'), () => hilo.chooseFromMenu('Undo')]) {
    await hilo.guess(1)
    await hilo.page.keyboard.type('2')
    await undo()
    await expect(hilo.field).toHaveValue('')
    await expect(hilo.feedback).toHaveText('1 is low.')
    expect(await hilo.answerTo(undo)).toBe('5 is high.')
  }
  await hilo.guessAll(1, 2, 3, 4)
  await expect(puzzleResult(hilo)).toContainText('Found in 5 guesses. Par is 4.')
  expect(await hilo.press('Go back to guess 1')).toBe('Which lit number is mine?')
  await expect(hilo.field).toBeFocused()

  await hilo.guess(4)
  expect(await hilo.answerTo(() => hilo.chooseFromMenu('New Game'))).toBe('Which lit number is mine?')
  await hilo.addPlayer('Ada')
  await expect(hilo.page.getByText('0 of 144 stars')).toBeVisible()
})

/** The mean lightness of a tile as it is drawn, from 0 to 255. */
async function greyOf(hilo: HiLo, tile: number): Promise<number> {
  const png = (await hilo.cell(tile).screenshot()).toString('base64')
  return hilo.app.evaluate(({ nativeImage }, data) => {
    const bytes = nativeImage.createFromDataURL(`data:image/png;base64,${data}`).toBitmap()
    const colours = bytes.filter((_, index) => index % 4 !== 3)
    return colours.reduce((sum, each) => sum + each, 0) / colours.length
  }, png)
}

test('the drawing follows what is typed, and agrees with the replies', async ({ hilo }) => {
  await openLevel(hilo, 'Warmer 1')
  await hilo.guess(2)
  const cut = hilo.page.locator('.cut')
  for (const [text, cuts] of [
    ['٤', 1],
    ['2.5', 0],
    ['４', 1],
    ['-3', 0],
    ['4', 1],
    ['5', 0],
  ] as const) {
    await hilo.field.fill(text)
    await expect(cut, text).toHaveCount(cuts)
  }

  // A lit tile and a ruled-out one differ in grey, in each theme and in forced colours.
  await openLevel(hilo, 'Warmer 6')
  await hilo.guessAll(9, 13)
  for (const forcedColors of ['active', 'none'] as const) {
    for (const colorScheme of ['dark', 'light'] as const) {
      await hilo.page.emulateMedia({ forcedColors, colorScheme, reducedMotion: 'reduce' })
      const difference = (await greyOf(hilo, 1)) - (await greyOf(hilo, 20))
      expect(Math.abs(difference), `${colorScheme}, forced colours ${forcedColors}`).toBeGreaterThan(80)
    }
  }

  await openLevel(hilo, 'Late 2')
  await hilo.guessAll(4, 4)
  await expect(hilo.page.getByRole('toolbar').getByTitle(/^(high|low)$/)).toContainText('4')

  await openLevel(hilo, 'Runaway 2')
  expect(await hilo.guess(1)).toBe('1 is low.')
  await expect(hilo.page.getByText('Then it hopped, maybe onto 1!')).toBeVisible()
})

test('a level’s name reads from right to left inside an Arabic sentence', async ({ launch }) => {
  const { page } = await launch({ args: ['--lang=ar'] })
  await page.getByRole('button', { name: 'الألغاز' }).click()
  await page.getByRole('button', { name: /الهارب.* 1$/ }).click()
  // A sentence isolates the name as this does. The name's own isolated words then give it no direction.
  const isRightToLeft = await page.getByRole('heading', { name: 'الهارب' }).evaluate((heading) => {
    const text = heading.textContent.replace(/\u2068[^\u2069]*\u2069/g, '')
    return Object.assign(document.createElement('bdi'), { textContent: text }).matches(':dir(rtl)')
  })
  expect(isRightToLeft).toBe(true)
})

test('the keyboard alone goes from the ladder through a level to the next', async ({ hilo }) => {
  const { keyboard } = hilo.page
  await hilo.chooseFromMenu('Puzzles')
  await expect(hilo.button('Gaps 1')).toBeFocused()
  await keyboard.press('ArrowDown')
  await keyboard.press('Enter')
  await expect(hilo.field).toBeFocused()
  await keyboard.press('Shift+Tab')
  for (const guess of [1, 2, 3]) {
    expect(await hilo.answerTo(() => keyboard.press('Enter'))).toBe(`${guess} is low.`)
    await keyboard.press('ArrowRight')
  }
  await keyboard.type('4\n')
  await expect(hilo.button('Next: Hearts 2')).toBeFocused()
  await hilo.readAndEnter()
  await expect(hilo.page.getByRole('heading', { name: 'Hearts 2' })).toBeVisible()
  await expect(hilo.field).toBeFocused()
})

test('the Daily leads to today’s puzzle, whose result is shared and marked in the calendar', async ({
  hilo,
}) => {
  await hilo.wakeAt('2027-01-07T12:00')
  await hilo.go('Daily')
  await hilo.guess(50)
  await hilo.giveUp()
  await hilo.button('Today’s puzzle').click()
  await expect(hilo.page.locator('#par')).toHaveText('par 2')
  await hilo.guess(1)
  await hilo.press('Start again')
  await followHints(hilo)
  expect(await copyResult(hilo)).toBe('HiLo puzzle 2027-01-07: One shot\nSolved in 2 tries\n⭐⭐')

  await hilo.button('All puzzles').click()
  await expect(hilo.page.locator('#puzzle-streak')).toHaveText('Streak: 1 day')
  await hilo.button('Calendar').click()
  await hilo.button('7 January 2027: Puzzle solved').click()
  await expect(puzzleResult(hilo)).toContainText('Solved in 2 tries')

  await hilo.go('Daily')
  await hilo.button('Calendar').click()
  await expect(hilo.button(/^7 January 2027/)).toHaveAccessibleDescription('Puzzle solved')
  await hilo.radio('Puzzles').check()
  await hilo.button('5 January 2027: Puzzle not solved').click()
  await expect(hilo.page.getByRole('heading', { name: 'Puzzle for 5 January 2027' })).toBeVisible()
  await expect(hilo.page.getByText('Too high breaks a heart')).toBeVisible()
})

test('Endless keeps its puzzle and counts a run, and a result’s code deals the same board', async ({
  launch,
}) => {
  const first = await launch()
  await openLevel(first, 'Endless')
  await solvePriceTags(first)
  await expect(puzzleResult(first)).toContainText('That makes 1 in a row.')
  const shared = await copyResult(first)
  expect(shared).toMatch(/^HiLo puzzle: Price tags\nSolved in 1 try\n⭐⭐⭐\nHiLo code 4\w{3}-\w{4}$/)
  const solved = await pricesOn(first)
  await first.press('Next puzzle')
  await expect(first.field).toBeFocused()
  const inHand = await pricesOn(first)
  await first.answerTo(() => first.chooseFromMenu('New Game'))
  await difficultyMenu(first).selectOption('Hard')
  await expect(first.page.locator('#run')).toHaveText('0 in a row')
  // Price tags has been solved, so only the other twist of the mix is new.
  await expect(first.button(/^New to/)).toHaveCount(1)
  await first.button(/^New to (Hearts|Late|Warmer)\? Learn it first/).click()
  await expect(first.page.getByRole('heading', { name: /^(Hearts|Late|Warmer) 1$/ })).toBeVisible()
  await first.kill()

  const hilo = await launch({ args: [`--code=${shared.slice(-9)}`] })
  await expect(hilo.page.getByRole('heading', { name: `Puzzle ${shared.slice(-9)}` })).toBeVisible()
  expect(await pricesOn(hilo)).toEqual(solved)
  await openLevel(hilo, 'Endless')
  expect(await pricesOn(hilo)).toEqual(inHand)
  await expect(hilo.page.locator('#run')).toHaveText('1 in a row')
  // Starting again would end the run, so the button and the menu both ask first.
  await hilo.guess(1)
  await hilo.button('Start again').click()
  await hilo.dialog.getByRole('button', { name: 'Cancel' }).click()
  await hilo.chooseFromMenu('New Game')
  await expect(hilo.dialog).toContainText('End your run of 1?')
  await hilo.answerTo(() => hilo.dialog.getByRole('button', { name: 'Start again' }).click())
  await expect(hilo.page.locator('#run')).toHaveText('0 in a row')
  await expect(hilo.field).toBeFocused()
  await followHints(hilo)
  await expect(puzzleResult(hilo)).toContainText('Your run is over, after 1 in a row.')
  await expect(hilo.page.getByText('Best: 1')).toBeVisible()
})

test('a miss in Endless says that the run ends, and its result fits the window', async ({ hilo }) => {
  const { page } = hilo
  await hilo.resize({ width: 960, height: 640 })
  await openLevel(hilo, 'Endless')
  await solvePriceTags(hilo)
  await hilo.press('Next puzzle')
  await expect(page.getByText('A hint or Undo ends your run.')).toBeVisible()
  while (await hilo.button(/^Go back/).isHidden()) await hilo.guess(1)
  await expect(page.getByText('Par is out of reach, so your run ends.')).toBeVisible()
  await expect(page.getByText('A hint or Undo ends your run.')).toBeHidden()

  while (await puzzleResult(hilo).isHidden())
    await hilo.guess(parseInt(await page.locator('button.possible').first().innerText()))
  await expect(puzzleResult(hilo)).toContainText(/HiLo code .* This is what it could leave:/s)
  await expect(puzzleResult(hilo)).toBeInViewport({ ratio: 1 })
  await expect(page.getByRole('heading', { name: 'Endless' })).toBeInViewport({ ratio: 1 })
})

test('there is always a next step: an easy game, a challenge, and a puzzle', async ({ launch }) => {
  const hilo = await launch()
  await hilo.button('Play 1 to 20').click()
  await expect(hilo.feedback).toHaveText('Please guess my number between 1 and 20.')
  await hilo.enterCode(codeFor('hilo', 63, 1))
  await hilo.guessAll(32, 16, 8, 4, 2, 1)
  await hilo.button('Next challenge: 1 to 100').click()
  await expect(hilo.feedback).toHaveText('Please guess my number between 1 and 100.')
  await hilo.enterCode(codeFor('hilo', 63, 63))
  await hilo.guessAll(32, 48, 56, 60, 62, 63)
  await hilo.button(/^Next challenge: the Liar/).click()
  await expect(hilo.feedback).toContainText('one of my replies may be false')
  await hilo.press('Give up')
  await hilo.close()

  const later = await launch()
  await later.button('Gaps 1').click()
  await expect(later.page.locator('#par')).toHaveText('par 2')
})
