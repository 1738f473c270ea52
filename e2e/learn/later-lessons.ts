/** The lessons for a student, each played to its end with mistakes on the way. */
import { expect, type Locator } from '@playwright/test'
import type { Learner } from './learner'

const [MID, RIGHT, LEFT, FOUND] = ['mid = (low + high) // 2', 'low = mid + 1', 'high = mid - 1', 'return mid']

/** Is the computer for one search, and returns the trace that it should leave. */
async function trace(learner: Learner, makesMistakes: boolean): Promise<string[][]> {
  const { cards, target } = await learner.row()
  const passes: string[][] = []
  for (let [low, high] = [0, cards.length - 1]; low <= high;) {
    const mid = Math.floor((low + high) / 2)
    const card = cards[mid] ?? NaN
    const line = card === target ? FOUND : card < target ? RIGHT : LEFT
    const slips = makesMistakes && passes.length === 0
    passes.push([low, high, mid, card].map(String))
    await learner.answer(slips ? ['return -1'] : [], MID)
    if (slips) expect(await learner.turn(5)).toContain('(0 + 9) ÷ 2 is 4.5')
    expect(await learner.turn(mid)).toContain(`mid is ${mid}.`)
    await learner.answer(slips ? [FOUND, RIGHT, LEFT].filter((each) => each !== line) : [], line)
    if (line === FOUND) return passes
    await expect(learner.hilo.button(`${card}, at index ${mid}, ruled out`)).toBeVisible()
    if (slips) await learner.inspect('stepper')
    if (line === RIGHT) low = mid + 1
    else high = mid - 1
  }
  await learner.answer([MID], 'return -1')
  return passes
}

export async function code(learner: Learner): Promise<void> {
  const { hilo } = learner
  await learner.inspect('pseudocode')
  await hilo.radio('Python').check()
  await hilo.button('Copy').click()
  await expect
    .poll(() => hilo.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^def search[^]*return -1\s+$/)
  for (const ending of ['Found', 'Not found']) {
    expect(await trace(learner, ending === 'Found')).toEqual(await learner.rows('Trace'))
    await expect(learner.page.getByText(ending, { exact: true })).toBeVisible()
    await learner.next()
  }
  await learner.answer([/every card/, /fixed number/], /No card is left/)
}

export async function bugs(learner: Learner): Promise<void> {
  const { hilo, page } = learner
  const { cards } = await learner.row()
  const absent = page.getByRole('group', { name: 'Not in the row:' }).getByRole('button')
  async function search(card: Locator, outcome: string | RegExp): Promise<void> {
    await learner.remarkOn(() => card.click())
    await expect(hilo.feedback).toContainText(outcome)
    await learner.glance()
  }

  await hilo.radio('JavaScript').check()
  await learner.inspect('broken loop')
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await search(learner.cards.nth(3), `It found ${cards[3]}`)
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await search(absent.first(), /It rightly says that \d+ is not there/)
  await search(learner.cards.first(), `it says that ${cards[0]} is not there`)
  await learner.answer(['high = mid;', 'low = mid;'], 'while (low <= high)')
  await learner.next()
  await search(absent.last(), /looks for \d+ for ever/)
  await expect(page.getByText('Never ends', { exact: true })).toBeVisible()
  await learner.inspect('endless loop')
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await learner.answer(['while (low < high)'], 'low = mid + 1;')
  await expect(page.getByText('Not found', { exact: true })).toBeVisible()
  await learner.next()
  await search(learner.cards.first(), `it says that ${cards[0]} is not there`)
  await learner.answer(['high = mid;'], 'let low = 0;')
  await learner.next()
  await learner.answer([/middle card/, /Any two/], 'The first and the last')
}

export async function beyond(learner: Learner): Promise<void> {
  expect(await learner.press('Guess')).toContain('After 25, the worst reply needs 4 more guesses.')
  await learner.inspect('bands')
  expect(await learner.guess(15)).toContain('3 more guesses are enough')
  await learner.next()
  await expect(learner.page.getByText('Why does 15 beat 25?')).toBeVisible()
  expect(await learner.press(/fewer numbers/)).toContain('15 can leave 15 numbers, and 25 only 14.')
  await learner.inspect('15 and 25')
  await learner.answer([/Small numbers/], /easier to tell apart/)
  await learner.next()
  expect(await learner.guess(25)).toContain('Now it can take 5 guesses in all. 15 was the safer guess.')
  await learner.inspect('bands game')
  await learner.hilo.button('Start again').click()
  await expect(learner.page.getByText('Guesses: 0 (goal: 4)')).toBeVisible()
  expect(await learner.playByPreview()).toContain('Found in 4 guesses!')
}

export async function lie(learner: Learner): Promise<void> {
  expect((await learner.followArrow(/No tile is left/)).at(-1)).toContain('threw 11 away')
  await learner.inspect('led astray')
  await learner.next()
  const remarks = await learner.followArrow(/It works/)
  expect(remarks[3]).toContain('The replies differ')
  expect(remarks.at(-1)).toContain('it took 8 guesses. From 1 to 100 it can take 14, instead of 7.')
  await learner.next()
  await expect(learner.page.getByText('Guesses: 0 (goal: 10)')).toBeVisible()
  await learner.inspect('two shades')
  expect(await learner.playByPreview()).toMatch(/The lie was a reply to \d+|no lie this time/)
  await learner.next()
  await learner.inspect('second chance')
  expect(await learner.answer([/which reply/, /twice/], /second chance/)).toContain('only 3 more guesses')
}
