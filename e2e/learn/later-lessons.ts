/** The lessons for a student, each played to its end with mistakes on the way. */
import { expect } from '@playwright/test'
import type { Learner } from './learner'

const [MID, RIGHT, LEFT] = ['mid = (low + high) // 2', 'low = mid + 1', 'high = mid - 1']

export async function code(learner: Learner): Promise<void> {
  const { hilo } = learner
  async function pass(mid: number, line: string): Promise<void> {
    await learner.answer([], MID)
    expect(await learner.turn(mid)).toContain(`mid is ${mid}.`)
    await learner.answer([], line)
  }

  await learner.inspect('pseudocode')
  await hilo.radio('Python').check()
  await hilo.button('Copy').click()
  await expect
    .poll(() => hilo.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^def search[^]*return -1\s+$/)
  await learner.answer(['return -1'], MID)
  expect(await learner.turn(5)).toContain('(0 + 9) ÷ 2 is 4.5')
  await learner.turn(4)
  await learner.answer(['return mid', LEFT], RIGHT)
  await expect(hilo.button('38, at index 4, ruled out')).toBeVisible()
  await learner.inspect('stepper')
  await pass(7, LEFT)
  await pass(5, 'return mid')
  expect(await learner.rows('Trace')).toEqual([
    ['0', '9', '4', '38'],
    ['5', '9', '7', '62'],
    ['5', '6', '5', '44'],
  ])
  await learner.next()

  await pass(4, LEFT)
  await pass(1, RIGHT)
  await pass(2, LEFT)
  await learner.answer([MID], 'return -1')
  await learner.next()
  await learner.answer([/every card/, /fixed number/], /No card is left/)
}

export async function bugs(learner: Learner): Promise<void> {
  const { hilo, page } = learner
  async function search(place: number, outcome: string): Promise<void> {
    await learner.turn(place)
    await expect(hilo.feedback).toContainText(outcome)
  }

  await hilo.radio('JavaScript').check()
  await learner.inspect('broken loop')
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await search(3, 'It found 41')
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await search(0, 'it says that 14 is not there')
  await learner.answer(['high = mid;', 'low = mid;'], 'while (low <= high)')
  await learner.next()
  await search(6, 'looks for 79 for ever')
  await expect(page.getByText('Never ends', { exact: true })).toBeVisible()
  await learner.inspect('endless loop')
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await learner.answer(['low = mid + 2;'], 'low = mid + 1;')
  await expect(page.getByText('Found', { exact: true })).toBeVisible()
  await learner.next()
  await search(0, 'it says that 14 is not there')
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
