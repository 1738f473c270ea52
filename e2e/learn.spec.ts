import type { Locator } from '@playwright/test'
import { MINIMUM_SIZE } from '../src/main/shell/placement'
import { formatNumber } from '../src/shared/messages/format'
import { LINES, placedLines } from './learn/build-it'
import { Learner } from './learn/learner'
import { expectAccessible } from './support/axe'
import { clippedElements } from './support/clipping'
import { codeFor, expect, test } from './support/fixture'
import type { HiLo } from './support/hilo'

function learnerAt(hilo: HiLo): Learner {
  return new Learner(hilo, (place) => expectAccessible(hilo.page, place))
}

test('a costly guess leads to its lesson and to Practise, and both survive a kill', async ({ launch }) => {
  let hilo = await launch({ args: [`--code=${codeFor('hilo', 100, 73)}`] })
  let learner = learnerAt(hilo)
  await hilo.guessAll(50, 99, 73)
  await hilo.button('Lesson: The middle').click()
  await learner.guess(50)
  await learner.leave()
  await expect(hilo.button('The middle')).toBeFocused()

  await learner.open('Practise')
  await expect(hilo.page.getByText('This is from a game of yours.')).toBeVisible()
  expect(await learner.range()).toEqual([51, 100])
  await expect(hilo.field).toHaveValue('')
  await expect(learner.slider).toHaveAttribute('aria-valuetext', 'No number is chosen yet.')
  await learner.inspect('a position')
  expect(await learner.guess(52)).toMatch(/^Costly\. 52 can leave 48 numbers, and 75 leaves 25 at most\./)
  await learner.inspect('a graded position')
  // The second Enter of a doubled one lands on the next position, where it must do nothing.
  const now = Date.now()
  await hilo.enterAt(now)
  await expect(learner.slider).toBeFocused()
  await hilo.enterAt(now + 100)
  await expect(hilo.feedback).toContainText(/^\s*\d+ numbers are left\. This is a game/)
  for (let position = 2; position <= 10; position++) {
    const [least, greatest] = await learner.range()
    expect(await learner.guess(Math.floor((least + greatest) / 2))).toMatch(/^Best\./)
    await learner.next()
  }
  await expect(hilo.page.getByRole('heading', { name: '9 of 10 right' })).toBeVisible()
  await learner.leave()
  await learner.open('Build it')
  await hilo.button('low ← 0').click()
  await expect(placedLines(learner)).toHaveCount(1)
  await learner.leave()
  await hilo.kill()

  hilo = await launch()
  learner = learnerAt(hilo)
  await learner.open('Build it')
  await expect(placedLines(learner), 'Half-built code is kept').toHaveText(['low ← 0'])
  await learner.leave()
  await learner.open('The middle')
  await expect(hilo.button('Step 1, done')).toBeVisible()
  await hilo.go('HiLo')
  await hilo.go('Learn')
  await expect(hilo.button('Step 2'), 'Coming back finds the lesson').toHaveAttribute('aria-current', 'step')
  await hilo.go('Learn')
  await expect(hilo.page.getByRole('list', { name: 'Lessons' }), 'Pressing again leaves it').toBeVisible()
  await hilo.wakeAt(new Date(Date.now() + 2 * 24 * 60 * 60 * 1000).toISOString())
  await learner.open('Practise')
  await expect(hilo.page.getByText('You missed this one on another day.')).toBeVisible()
  expect(await learner.range()).toEqual([51, 100])

  await hilo.addPlayer('Ada')
  await expect(hilo.button('The middle')).not.toHaveAccessibleDescription(/Begun/)
})

test('the tree holds a path to the far end of any range, in the smallest window', async ({ hilo }) => {
  const learner = learnerAt(hilo)
  await hilo.resize(MINIMUM_SIZE)
  await hilo.page.emulateMedia({ reducedMotion: 'reduce' })
  const tree = hilo.page.getByRole('group', { name: /^A tree of guesses/ })

  for (const bound of [10, 100, 1000, 1_000_000_000]) {
    await hilo.go('HiLo')
    await hilo.enterCode(codeFor('hilo', bound, bound))
    await hilo.guessAll(1, bound / 2, bound)
    await hilo.go('Learn')
    await learner.open('Doubling')
    await hilo.button(/^Step 3/).click()
    await expect(tree).toContainText(`and ${formatNumber(bound)}`)
    expect.soft(await clippedElements(hilo.page, '.tree'), `up to ${bound}`).toEqual([])
    await learner.leave()
  }
})

test('in the smallest window, the remark on a tile is in view', async ({ hilo }) => {
  const learner = learnerAt(hilo)
  await hilo.resize(MINIMUM_SIZE)
  await learner.open('First steps')
  await learner.turn(0)
  await expect(hilo.feedback).toBeInViewport({ ratio: 0.99 })
})

test('a typed number turns over its own tile, and a doubled Enter turns and answers nothing', async ({
  hilo,
}) => {
  const learner = learnerAt(hilo)
  const turned = hilo.button(/, (low|high|correct)$/i)
  let time = Date.now()
  /** The second press lands on what the first has brought up. */
  async function enterTwice(landing: Locator): Promise<void> {
    await hilo.enterAt((time += 1000))
    await expect(landing).toBeFocused()
    await hilo.enterAt(time + 100)
  }

  await hilo.button('First steps').focus()
  await enterTwice(hilo.button('1'))
  await hilo.page.keyboard.type('8')
  expect(await learner.remarkOn(() => hilo.enterAt((time += 1000)))).toMatch(/^8 is /)
  await expect(turned).toHaveText(['8'])

  await hilo.button('Step 3').focus()
  await enterTwice(hilo.button('1 to 5'))
  await learner.press('6 to 15')
  await expect(hilo.page.locator('.dock .tried')).toHaveText(['6 to 15'])
})

test('the lines of Build it are placed by keyboard, by mouse and by touch', async ({ hilo }) => {
  const { page } = hilo
  const learner = learnerAt(hilo)
  const [low = '', high = '', loop = '', ...rest] = LINES
  const lines = placedLines(learner)
  const session = await page.context().newCDPSession(page)
  async function centreOf(line: string): Promise<{ x: number; y: number }> {
    const box = await hilo.button(line).boundingBox()
    if (!box) throw new Error(`“${line}” is not showing`)
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 }
  }
  async function touch(...path: { x: number; y: number }[]): Promise<void> {
    for (const [index, point] of path.entries())
      await session.send('Input.dispatchTouchEvent', {
        type: index ? 'touchMove' : 'touchStart',
        touchPoints: [point],
      })
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  }

  await hilo.go('Learn')
  await learner.open('Build it')
  await expect(page.getByRole('list', { name: 'Lines to place' }).getByRole('button').first()).toBeFocused()
  await hilo.radio('Python').check()
  await touch(await centreOf(loop))
  await expect(lines).toHaveText([loop])

  const [start, onLoop] = [await centreOf(high), await centreOf(loop)]
  await page.mouse.move(start.x, start.y)
  await page.mouse.down()
  await page.mouse.move(onLoop.x, onLoop.y - 8, { steps: 3 })
  await page.mouse.up()
  await expect(lines).toHaveText([high, loop])
  await touch(await centreOf(low), start, { ...onLoop, y: onLoop.y + 60 })
  await expect(lines).toHaveText([high, loop, low])

  await expect(hilo.button(low)).toBeFocused()
  await page.keyboard.press('ArrowUp')
  await expect(lines).toHaveText([high, low, loop])
  for (const [index, line] of rest.entries()) {
    await hilo.button(line).press('Space')
    await expect(page.getByText(`Line ${index + 4}, indented`)).toBeAttached()
  }
  await expect(lines.last()).toBeFocused()
  await page.keyboard.press('Delete')
  await expect(lines).toHaveCount(10)
  await page.keyboard.press('Space')
  await expect(page.getByText('Line 11, indented to level 2.')).toBeAttached()
  await page.keyboard.press('ArrowLeft')
  await page.keyboard.press('Delete')
  await expect(lines).toHaveCount(10)
  await page.keyboard.press('ControlOrMeta+z')
  await expect(lines).toHaveCount(11)
  expect(await learner.press('Run')).toContain('It passes all 81 tests')

  // In the smallest window, a line that is held at the edge scrolls the page.
  await hilo.resize(MINIMUM_SIZE)
  await hilo.button(high).evaluate((line) => line.scrollIntoView({ block: 'center' }))
  const [held, scrolled] = [await centreOf(high), await page.evaluate(() => scrollY)]
  await page.mouse.move(held.x, held.y)
  await page.mouse.down()
  await page.mouse.move(held.x, MINIMUM_SIZE.height - 5, { steps: 3 })
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled + 100)
  await page.mouse.move(held.x, 5, { steps: 3 })
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0)
})
