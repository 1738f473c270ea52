import { DEFAULT_SIZE } from '../src/main/shell/placement'
import { codeFor, expect, test } from './support/fixture'
import type { HiLo } from './support/hilo'

/** Plays each kind of game screen to its fullest, and stops there. */
async function playEach(hilo: HiLo, stopAt: (place: string) => Promise<void>): Promise<void> {
  await stopAt('the first screen')
  for (const [mode, bound, secret, guesses] of [
    ['hilo', 100, 73, [50, 90]],
    ['hilo', 1_000_000, 73, [500_000, 5000, 500, 50]],
    ['higher-lower', 100, 73, [50, 90]],
    ['hot-cold', 100, 37, [17, 18, 19, 55, 56, 57]],
    ['hot-cold', 1000, 637, [21, 62]],
  ] as const) {
    await hilo.enterCode(codeFor(mode, bound, secret))
    await hilo.checkbox('Show what is possible').check()
    const place = await hilo.field.boundingBox()
    await hilo.guessAll(...guesses)
    await hilo.takeHint()
    await stopAt(`${mode} to ${bound}`)
    expect((await hilo.field.boundingBox())?.y, 'the form stays in one place').toBe(place?.y)
    await hilo.guess(secret)
  }
}

function overflowOf({ page }: HiLo): Promise<number> {
  return page.locator('main').evaluate((main) => main.scrollHeight - main.clientHeight)
}

test('no game scrolls at the default size, and zoom enlarges a bigger window too', async ({ hilo }) => {
  const pageSize = () => hilo.page.evaluate(() => ({ width: innerWidth, height: innerHeight }))
  await expect.poll(pageSize, 'The frame and the menu bar come on top').toEqual(DEFAULT_SIZE)
  await playEach(hilo, async (place) => expect(await overflowOf(hilo), place).toBe(0))

  // The root size follows the viewport, so it could easily undo a zoom.
  const rootSize = () => hilo.page.evaluate(() => getComputedStyle(document.documentElement).fontSize)
  await hilo.resize({ width: 1024, height: 600 })
  await hilo.resize({ width: 640, height: 500 })
  expect(await rootSize(), 'A window that shrinks is not zoomed').toBe('15px')
  // A small screen cannot hold a window this high, so only the width is real.
  await hilo.resize({ width: 1024, height: 600 })
  await hilo.page.setViewportSize({ width: 1024, height: 1000 })
  await expect.poll(rootSize).not.toBe('15px')
  const size = parseFloat(await rootSize())
  await hilo.zoom(2)
  await expect.poll(async () => parseFloat(await rootSize())).toBeCloseTo(size, 0)
})

test('on a projector the red label is at least 56 px, and nothing is under 20 px', async ({ hilo }) => {
  const { page } = hilo
  await page.setViewportSize({ width: 1920, height: 1080 })
  async function expectReadable(place: string): Promise<void> {
    const sizes = await page.locator('body *').evaluateAll((elements) =>
      elements
        .filter(({ childNodes }) => [...childNodes].some((node) => node instanceof Text && node.data.trim()))
        .map((element) => ({
          isLabel: element.matches('#feedback .main'),
          size: parseFloat(getComputedStyle(element).fontSize),
          text: element.textContent,
        })),
    )
    expect(sizes.some(({ isLabel }) => isLabel)).toBe(true)
    expect(
      sizes.filter(({ isLabel, size }) => size < (isLabel ? 56 : 20)),
      place,
    ).toEqual([])
  }
  await playEach(hilo, async (place) => {
    await expectReadable(place)
    expect(await overflowOf(hilo), place).toBe(0)
  })
  await expect(hilo.review).toBeVisible()
  await expectReadable('a result')
})

test('the first screen offers ways in, and the menus say what is for the next game', async ({ hilo }) => {
  const { page } = hilo
  await expect(hilo.field).toHaveAttribute('placeholder', 'Guess a number')
  await hilo.button('Enter it').click()
  await hilo.textbox('Code').fill(codeFor('hilo', 100, 73))
  await hilo.press('Play this code')
  await expect(hilo.bound).toHaveValue('100')
  await expect(page.getByText('next game: 1000')).toBeVisible()

  await hilo.press('New Game')
  await expect(hilo.bound).toHaveValue('1000')
  await expect(page.getByText('next game')).toBeHidden()
  await hilo.bound.selectOption('10')
  await expect(hilo.chooser.locator('option')).toHaveText(['Fair', 'Devious', 'Liar'])
  await hilo.chooser.selectOption('Devious')
  await expect(page.getByText('next game', { exact: true })).toHaveCount(2)

  await hilo.go('Higher/Lower')
  await hilo.button('Play 1 to 20').click()
  await expect(hilo.feedback).toHaveText('Please guess my number between 1 and 20.')
})

test('sounds follow the replies, and stop at the switch', async ({ hilo }) => {
  const { page } = hilo
  const pitches = await page.evaluateHandle(() => {
    const heard: number[] = []
    const { start } = OscillatorNode.prototype
    OscillatorNode.prototype.start = function (time) {
      heard.push(this.frequency.value)
      start.call(this, time)
    }
    return heard
  })
  const heard = () => pitches.jsonValue()
  await hilo.enterCode(codeFor('hilo', 100, 73))
  await hilo.guessAll(50, 90)
  await expect.poll(heard).toHaveLength(2)
  const [low = 0, high = 0] = await heard()
  expect(high).toBeGreaterThan(low)

  await hilo.go('Settings')
  await hilo.checkbox('Sound').uncheck()
  await hilo.go('HiLo')
  await hilo.guess(73)
  await expect(hilo.review).toBeVisible()
  expect(await heard()).toHaveLength(2)
})
