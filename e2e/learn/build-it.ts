/** Build it, with the mistakes that a student makes on the way. */
import { expect, type Locator } from '@playwright/test'
import type { Learner } from './learner'

export const LINES = [
  'low = 0',
  'high = len(cards) - 1',
  'while low <= high:',
  'mid = (low + high) // 2',
  'if cards[mid] == target:',
  'return mid',
  'elif cards[mid] < target:',
  'low = mid + 1',
  'else:',
  'high = mid - 1',
  'return -1',
]

export function placedLines({ page }: Learner): Locator {
  return page.getByRole('list', { name: 'Code' }).getByRole('button')
}

async function fill(learner: Learner, gaps: Record<string, string>): Promise<void> {
  for (const [name, label] of Object.entries(gaps)) {
    await learner.page.getByRole('combobox', { name, exact: true }).selectOption({ label })
  }
  await expect(learner.hilo.feedback).toHaveText('')
}

export async function build(learner: Learner): Promise<void> {
  const { hilo, page } = learner
  await learner.inspect('shuffled lines')
  await hilo.radio('Python').check()
  const runAt = await hilo.button('Run').boundingBox()
  expect(await learner.press('Hint')).toBe('This line is still to be placed: low = 0')
  expect(await learner.press('Run')).toContain('There is nothing to run yet.')
  expect((await hilo.button('Run').boundingBox())?.x, 'Run stays under the pointer').toBe(runAt?.x)
  for (const [index, line] of LINES.entries()) {
    await hilo.button(line).click()
    await expect(placedLines(learner).nth(index)).toHaveText(line)
  }
  // The last line is still inside the loop, which an empty row never enters.
  expect(await learner.press('Run')).toBe('Not quite. It came to the end without returning anything.')
  await expect(hilo.button('Change the code')).toBeFocused()
  expect(await learner.rows('Trace')).toEqual([['0', '-1', '…', '…']])
  await learner.inspect('an empty row')
  expect(await learner.press('Hint')).toMatch(/indentation of this line: return -1$/)
  await expect(hilo.button('return -1')).toBeFocused()
  await hilo.radio('JavaScript').check()
  await learner.inspect('a hinted line')
  await hilo.button('Indent less').click()
  expect(await learner.press('Run')).toContain('It passes all 81 tests')
  await hilo.radio('Python').check()
  await learner.next()

  expect(await learner.press('Run')).toContain('until every gap is filled')
  await learner.inspect('gaps')
  await fill(learner, {
    'The first low': '0',
    'The first high': 'len(cards) - 1',
    'The loop’s test': 'low < high',
    'Where mid goes': 'low',
    'What a match returns': 'mid',
    'The comparison': 'cards[mid] < target',
    'The new low': 'mid + 1',
    'The new high': 'mid',
    'What it returns at the end': '-1',
  })
  expect(await learner.press('Run')).toBe('Not quite. It missed the only card.')
  expect(await learner.row()).toEqual({ cards: [10], target: 10 })
  await learner.press('Change the code')
  await learner.inspect('failed tests')
  await fill(learner, { 'The first high': 'len(cards)' })
  expect(await learner.press('Run')).toContain('It took 3 looks here, and halving needs 2 at most.')
  await expect.poll(() => learner.rows('Trace')).toHaveLength(3)
  await expect(page.getByText('high=3 ›'), 'A marker past the end stays in sight').toBeVisible()
  await learner.inspect('a slow search')
  expect(await learner.press('Hint')).toBe('Look again at this line: mid = low')
  await expect(page.getByRole('combobox', { name: 'Where mid goes' })).toBeFocused()
  await fill(learner, { 'Where mid goes': '(low + high) // 2' })
  expect(await learner.press('Run'), 'high may be one past the end').toContain('It passes all 81 tests')
  await hilo.button('Copy as exercise').click()
  await expect
    .poll(() => hilo.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^def search\(cards, target\):\s+pass /m)
  await learner.next()

  await hilo.radio('JavaScript').check()
  expect(await learner.press('Run')).toContain('It returned 1, but the first 10 is at index 0.')
  await learner.press('Change the code')
  await fill(learner, { 'What follows a match': 'high = mid', 'What it returns at the end': 'answer' })
  expect(await learner.press('Run')).toMatch(/^Yes!/)
  await learner.inspect('passed tests')
  await hilo.button('Another task').click()
  await page.getByText('the index where that card belongs').waitFor()
  expect(await learner.press('Run')).toContain('It returned -1, but 5 belongs at index 0.')
  await learner.press('Change the code')
  await fill(learner, { 'What it returns at the end': 'high' })
  expect(await learner.press('Run')).toMatch(/^Yes!/)
}
