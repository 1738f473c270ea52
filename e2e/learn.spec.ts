import { MINIMUM_SIZE } from '../src/main/shell/placement'
import { formatNumber } from '../src/shared/messages/format'
import { playEveryLesson } from './learn/all-lessons'
import { Learner } from './learn/learner'
import { expectAccessible } from './support/axe'
import { clippedElements } from './support/clipping'
import { codeFor, expect, test } from './support/fixture'
import type { HiLo } from './support/hilo'

function learnerAt(hilo: HiLo): Learner {
  return new Learner(hilo, (place) => expectAccessible(hilo.page, place))
}

test('a learner finishes every lesson with wrong answers on the way, and no game counts', async ({
  hilo,
}) => {
  test.slow()
  const learner = learnerAt(hilo)
  await playEveryLesson(learner)
  await learner.inspect('the end of a lesson')
  await learner.leave()
  await expect(hilo.page.getByText('9 of 9 done')).toBeVisible()
  await learner.inspect('the lessons')
  await hilo.go('Statistics')
  await expect(hilo.page.getByRole('heading', { name: 'No HiLo games yet' })).toBeVisible()
})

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
  await learner.inspect('a puzzle')
  expect(await learner.guess(52)).toMatch(/^Costly\. 52 can leave 48 numbers, and 75 leaves 25 at most\./)
  await learner.inspect('a graded puzzle')
  // The second Enter of a doubled one lands on the next puzzle, where it must do nothing.
  const now = Date.now()
  await hilo.enterAt(now)
  await expect(learner.slider).toBeFocused()
  await hilo.enterAt(now + 100)
  await expect(hilo.feedback).toContainText(/^\s*This is a game/)
  for (let puzzle = 2; puzzle <= 10; puzzle++) {
    const [least, greatest] = await learner.range()
    expect(await learner.guess(Math.floor((least + greatest) / 2))).toMatch(/^Best\./)
    await learner.next()
  }
  await expect(hilo.page.getByRole('heading', { name: '9 of 10 right' })).toBeVisible()
  await hilo.kill()

  hilo = await launch()
  learner = learnerAt(hilo)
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
  await hilo.resize(MINIMUM_SIZE.width, MINIMUM_SIZE.height)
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
