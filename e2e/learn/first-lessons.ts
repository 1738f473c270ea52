/** The lessons for a child, each played to its end with mistakes on the way. */
import { expect } from '@playwright/test'
import type { Learner } from './learner'

/** Halves a row of cards by what is said about each, and returns the last remark. */
async function halveCards(learner: Learner, first = 0, last = 14): Promise<string> {
  const place = Math.floor((first + last) / 2)
  const remark = await learner.turn(place)
  if (/is low|too small/.test(remark)) return halveCards(learner, place + 1, last)
  return /is high|too big/.test(remark) ? halveCards(learner, first, place - 1) : remark
}

export async function firstSteps(learner: Learner): Promise<void> {
  const { hilo, page } = learner
  await learner.inspect('tiles')
  // The first tile may hide the star, and then there is no fallen one to pick.
  let reply = await learner.turn(7)
  for (; reply.includes('is correct'); reply = await learner.turn(7)) {
    await hilo.button('Start again').click()
    await hilo.button('8').waitFor()
  }
  const fallen = hilo.button(/ruled out$/)
  await expect(fallen).toHaveCount(7)
  expect(await learner.remarkOn(() => fallen.first().click())).toContain('had already fallen')
  await learner.inspect('fallen tiles')
  const [first, last] = reply.includes('is low') ? [8, 14] : [0, 6]
  expect(await halveCards(learner, first, last)).toContain('without picking a fallen tile')
  await hilo.button('Start again').click()
  await hilo.button('8').waitFor()
  expect(await halveCards(learner)).toContain('You found the star')
  await learner.inspect('star')
  await learner.next()

  // By keyboard alone, one tile after another.
  await expect(hilo.button('1')).toBeFocused()
  while (!(await learner.remarkOn(() => page.keyboard.press('Space'))).includes('is correct')) {
    await page.keyboard.press('ArrowRight')
  }
  await expect(hilo.button('Next')).toBeFocused()
  await learner.next()
  await learner.inspect('question')
  await learner.answer(['1 to 5', '6 to 15'], '7 to 15')
}

export async function middle(learner: Learner): Promise<void> {
  const { hilo, page, slider } = learner
  const box = await slider.boundingBox()
  if (!box) throw new Error('The line is not showing')
  await page.mouse.move(box.x + 0.15 * box.width, box.y + box.height / 2)
  await page.mouse.down()
  await page.mouse.move(box.x + 0.795 * box.width, box.y + box.height / 2, { steps: 3 })
  await page.mouse.up()
  await expect(slider).toHaveAttribute('aria-valuetext', '80: leaves 79 at worst')
  expect(await learner.press('Guess')).toContain('80 leaves 79 numbers')
  await learner.inspect('line')
  expect(await learner.guess('half')).toContain('Enter a whole number between 1 and 100.')
  await hilo.field.fill('٧٥')
  await expect(slider).toHaveAttribute('aria-valuetext', '75: leaves 74 at worst')
  await page.locator('.arrow').last().click()
  await expect(hilo.field).toHaveValue('76')
  await page.locator('.arrow').first().click()
  await expect(slider).toHaveAttribute('aria-valuetext', '75: leaves 74 at worst')
  // Digits go to the field, though the focus is on the line.
  await slider.pressSequentially('49')
  await expect(hilo.field).toHaveValue('49')
  await slider.press('ArrowRight')
  expect(await learner.remarkOn(() => slider.press('Enter'))).toContain('50 is in the middle')
  await learner.next()

  expect(await learner.guess(90)).toContain('Now it can take 8 guesses in all. 50 was the safer guess.')
  await learner.inspect('line game')
  await hilo.field.fill('95')
  await expect(page.getByText(/^If \d+ is/)).toHaveCount(0)
  await hilo.button('Start again').click()
  await expect(page.getByText('Guesses: 0 (goal: 7)')).toBeVisible()
  let remark = ''
  while (!remark.includes('is correct')) {
    const [least, greatest] = await learner.range()
    remark = await learner.guess(Math.floor((least + greatest) / 2))
  }
  expect(remark).toContain('Found in 7 guesses!')
  await learner.inspect('line won')
  await learner.next()
  await learner.answer(['50', '79'], '60')
  await learner.inspect('two guesses')
}

export async function race(learner: Learner): Promise<void> {
  const { hilo, page } = learner
  const secret = /looking for (\d+)/.exec(await page.locator('main').innerText())?.[1] ?? ''
  await learner.inspect('prediction')
  expect(await learner.press(secret)).toContain(`You say ${secret}.`)
  await hilo.button('Step').click()
  await hilo.button('Step').click()
  expect((await learner.rows('Race'))[0]).toEqual(['One by one', '2…', '?', '?'])
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await hilo.button('Play').click()
  await hilo.button('Pause').click()
  await learner.inspect('race')
  await page.emulateMedia({ reducedMotion: 'reduce' })
  expect(await learner.press('Play')).toMatch(
    new RegExp(`^Not quite. One by one took ${secret} guesses.*You said ${secret}, but`),
  )
  expect(await learner.rows('Race')).toEqual([
    ['One by one', secret, '50.5', '100'],
    ['Halving', expect.stringMatching(/^[1-7]$/), '5.8', '7'],
  ])
  await learner.next()

  const numbers = page.getByRole('combobox', { name: 'Numbers' })
  await learner.remarkOn(() => numbers.selectOption('10'))
  expect(await learner.press('Play')).toContain('Now set Numbers to 1,000,000,000.')
  await learner.remarkOn(() => numbers.selectOption('1,000,000,000'))
  await learner.press('Play')
  expect((await learner.rows('Race')).map((row) => row.slice(2))).toEqual([
    ['500,000,000.5', '1,000,000,000'],
    ['28.9', '30'],
  ])
  await expect(page.getByText('one by one can take 32 years. Halving takes 30 seconds')).toBeVisible()
  await learner.inspect('billion')
  await learner.next()
  await learner.answer(['10', '20', '1000'], '11')
  await learner.inspect('one guess')
}

export async function doubling(learner: Learner): Promise<void> {
  await learner.inspect('seedling')
  await learner.answer(['2', '4'], '3')
  await learner.answer(['5'], '7')
  await learner.inspect('growing tree')
  await learner.answer([], '15')
  await learner.next()
  expect(await learner.press('4')).toContain('11 is bigger than 8')
  await learner.press('12')
  await learner.inspect('walk')
  await learner.press('10')
  expect(await learner.press('11')).toContain('4 rows, 4 guesses.')
  await learner.next()
  // It is the game that ended The middle.
  await expect(learner.page.getByText('your latest win at high or low, from 1 to 100')).toBeVisible()
  await expect(learner.hilo.feedback).toContainText('The path has 7 guesses.')
  await learner.inspect('path')
  await learner.next()
  await learner.inspect('whole tree')
  await learner.answer(['You are usually lucky', /the same amount/], 'They cover up to 127 numbers')
  await learner.next()
  expect(await learner.answer([/the trick/, /ever won/], 'They cover only 63 numbers')).toContain(
    '37 numbers',
  )
}

export async function sorted(learner: Learner): Promise<void> {
  let place = 0
  while (!(await learner.turn(place)).includes('With bad luck it takes all 15.')) place++
  await learner.inspect('cards')
  await learner.next()
  await learner.followArrow(/halving threw \d+ away/)
  await expect(learner.hilo.button(/, missed$/)).toBeVisible()
  await learner.inspect('halving fails')
  await learner.next()
  expect(await halveCards(learner)).toContain('never takes more than 4.')
  await learner.next()
  await learner.inspect('everyday case')
  await learner.answer(['Halving'], 'One by one')
  await learner.next()
  await learner.answer(['One by one'], 'Halving')
  await learner.next()
  await learner.answer(['Halving'], 'One by one')
}
