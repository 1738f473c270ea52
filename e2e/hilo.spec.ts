import cases from '../src/main/testing/fixtures/typed-guesses.json' with { type: 'json' }
import { codeFor, expect, test } from './support/fixture'

const NO_GAME = 'No game in progress. Press New Game to start.'

test('the classic form, from first launch to each ending', async ({ hilo }) => {
  await expect(hilo.page).toHaveTitle('HiLo')
  await expect(hilo.feedback).toHaveText('Please guess my number between 1 and 1000.')
  await expect(hilo.field).toBeFocused()
  await expect(hilo.bound.locator('option')).toHaveText([
    '10',
    '100',
    '1000',
    '10,000',
    '100,000',
    '1,000,000',
    'Custom',
  ])
  expect(await hilo.guess(0)).toBe('0 is out of bounds!')
  await expect(hilo.button('Play 1 to 20')).toBeVisible()
  expect(await hilo.guess(5)).toMatch(/^5 is/)
  await expect(hilo.button('Play 1 to 20')).toBeHidden()

  expect(await hilo.press('New Game')).toContain('Please guess my number between 1 and 1000.')
  await expect(hilo.field).toBeFocused()
  await expect(hilo.field).toHaveValue('')
  const guesses = await hilo.halve(1, 1000)
  await expect(hilo.feedback).toHaveText(`${guesses.at(-1)} is correct.`)
  await expect(hilo.count).toHaveText(`Number of guesses: ${guesses.length}`)
  expect(await hilo.guess(5)).toBe(NO_GAME)
  await expect(hilo.count).toHaveText(`Number of guesses: ${guesses.length}`)

  await hilo.enterCode(codeFor('hilo', 100_000, 73_000))
  expect(await hilo.guess(500)).toBe('500 is low.')
  expect(await hilo.guess(80_000)).toBe('80,000 is high.')
  expect(await hilo.guess(500)).toBe('500 is low. You tried 500 before.')
  expect(await hilo.giveUp()).toBe('My number was 73,000.')
})

test('the labels are red and blue in both themes, and the checkbox moves nothing', async ({ hilo }) => {
  for (const [theme, red, blue] of [
    ['Light', 'rgb(200, 16, 46)', 'rgb(21, 70, 210)'],
    ['Dark', 'rgb(255, 123, 123)', 'rgb(127, 176, 255)'],
  ] as const) {
    await hilo.setTheme(theme)
    await hilo.go('HiLo')
    await expect(hilo.feedback).toHaveCSS('color', red)
    await expect(hilo.count).toHaveCSS('color', blue)
  }

  const place = await hilo.field.boundingBox()
  await hilo.press('New Game')
  await hilo.guess(1)
  await hilo.checkbox('Show number of guesses?').uncheck()
  await expect(hilo.count).toHaveText('')
  expect((await hilo.field.boundingBox())?.y).toBe(place?.y)
  await hilo.checkbox('Show number of guesses?').check()
  await expect(hilo.count).toHaveText('Number of guesses: 1')
})

test('typed guesses are read as people mean them, and bad ones cost nothing', async ({ hilo }) => {
  await hilo.enterCode(codeFor('hilo', 1_000_000, 999_999))
  for (const text of cases.notAWholeNumber) {
    expect(await hilo.guess(text)).toBe('Enter a whole number between 1 and 1,000,000.')
  }
  for (const text of cases.outOfBounds) {
    expect((await hilo.guess(text)).replaceAll(',', '')).toBe(`${text} is out of bounds!`)
  }
  await expect(hilo.field).toHaveValue(cases.outOfBounds.at(-1) ?? '')
  await hilo.page.keyboard.type('7')
  await expect(hilo.field, 'the refused text was selected').toHaveValue('7')

  for (const [text, value] of cases.read) {
    expect((await hilo.guess(String(text))).replaceAll(',', '')).toMatch(
      new RegExp(`^${value} is (low|high)\\.`),
    )
  }
  await expect(hilo.count).toHaveText(`Number of guesses: ${cases.read.length}`)
  await expect(hilo.field).toHaveValue('')
})

test('a custom bound is read like a guess and applies to the next game', async ({ hilo }) => {
  await test.step('a refused one gives way to a game that sets the bound', async () => {
    await hilo.bound.selectOption('Custom')
    await hilo.textbox('Custom bound').fill('1')
    await hilo.page.keyboard.press('Tab')
    await expect(hilo.page.getByRole('alert')).toBeVisible()
    await hilo.press('Play 1 to 20')
    await expect(hilo.textbox('Custom bound')).toHaveValue('20')
    await expect(hilo.page.getByRole('alert')).toBeHidden()
    await expect(hilo.button('Hint')).toHaveAccessibleDescription(/two stars at most/)
    await hilo.halve(1, 20)
    expect(await hilo.press('Play again')).toContain('between 1 and 20.')
  })

  await hilo.bound.selectOption('100,000')
  // Two arrows, so quick that the second reaches Custom while the first one's choice is still being saved.
  await hilo.bound.evaluate((menu: HTMLSelectElement) => {
    for (let arrow = 0; arrow < 2; arrow++) {
      menu.selectedIndex++
      menu.dispatchEvent(new Event('change', { bubbles: true }))
    }
  })
  const custom = hilo.textbox('Custom bound')
  await expect(custom).toHaveValue('1,000,000')
  await custom.fill('1')
  await custom.press('Enter')
  await expect(hilo.page.getByRole('alert')).toContainText(
    'Enter a whole number between 2 and 1,000,000,000.',
  )

  await custom.fill('1.000.000.000')
  expect(await hilo.guess(21)).toBe('21 is out of bounds!')
  expect(await hilo.press('New Game')).toBe('Please guess my number between 1 and 1,000,000,000.')

  await custom.fill('77')
  expect(await hilo.answerTo(() => hilo.chooseFromMenu('New Game'))).toContain('between 1 and 77.')
  await expect(hilo.field).toBeFocused()
})

test('Enter counts once: on the number pad, doubled, held or while composing', async ({ hilo }) => {
  await hilo.enterCode(codeFor('hilo', 100, 73))
  await hilo.field.fill('10')
  expect(await hilo.answerTo(() => hilo.field.press('NumpadEnter'))).toBe('10 is low.')

  const session = await hilo.page.context().newCDPSession(hilo.page)
  await session.send('Input.imeSetComposition', { text: '２０', selectionStart: 2, selectionEnd: 2 })
  await hilo.page.keyboard.press('Enter')
  await session.send('Input.insertText', { text: '２０' })
  await expect(hilo.field).toHaveValue('２０')

  const time = Date.now()
  await hilo.answerTo(() => hilo.enterAt(time))
  await hilo.enterAt(time + 100)
  await hilo.field.fill('73')
  await expect(hilo.feedback).toHaveText('20 is low.')

  await hilo.answerTo(() => hilo.enterAt(time + 200))
  await expect(hilo.button('New Game')).toBeFocused()
  await hilo.enterAt(time + 300)
  await hilo.enterAt(time + 900, true)
  await expect(hilo.review).toBeVisible()
  await expect(hilo.feedback).toHaveText('73 is correct.')
  await expect(hilo.count).toHaveText('Number of guesses: 3')

  expect(await hilo.answerTo(() => hilo.enterAt(time + 1000))).toContain('Please guess my number')
})
