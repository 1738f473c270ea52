import { dailyNumber } from '../src/main/engine/daily'
import { copyResult } from './support/clipboard'
import { expect, test } from './support/fixture'

test('Daily: one attempt, a streak, and a new game at midnight and after sleep', async ({ hilo }) => {
  const { page } = hilo
  await hilo.wakeAt('2026-12-25T12:30')
  await hilo.go('Daily')
  await hilo.field.waitFor()
  for (const name of ['Hint', 'New Game']) await expect(hilo.button(name)).toBeHidden()
  await hilo.guessAll(40, 37)
  await expect(hilo.result).toContainText('Streak: 1 day')
  await expect(hilo.result).toContainText('Next Daily in 11 h 30 min')
  expect(await copyResult(hilo)).toMatch(
    /^HiLo Daily 2026-12-25\nWon in 2 guesses, skill \d+\n⭐.\nHelp off, first attempt$/u,
  )

  await hilo.wakeAt('2026-12-25T23:59:58.5')
  await expect(page.getByRole('heading', { name: 'Daily: 26 December 2026' })).toBeVisible()
  await hilo.guess(40)

  await hilo.wakeAt('2026-12-27T08:00')
  await expect(hilo.button('Go to today’s game')).toBeVisible()
  await expect(page.getByText('Streak: 1 day'), 'an open game breaks no streak').toBeVisible()
  expect(await page.locator('main').evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0)
  await hilo.guess(18)
  await expect(page.getByText('Streak: 2 days')).toBeVisible()
  await hilo.button('Go to today’s game').click()
  await expect(hilo.count).toHaveText('Number of guesses remaining 9')

  await test.step('a missed day fills the calendar, and never the streak', async () => {
    await hilo.guess(1)
    await hilo.giveUp()
    await hilo.wakeAt('2026-12-29T08:00')
    await hilo.button('Calendar').click()
    await hilo.button('28 December 2026: Missed').click()
    await expect(page.getByText('A late game fills your calendar')).toBeVisible()
    await expect(hilo.field).toBeFocused()
    await hilo.guess(dailyNumber('2026-12-28'))
    await expect(hilo.result).toContainText('Streak: 0 days')

    await hilo.button('Calendar').click()
    const days = page.getByRole('grid', { name: 'December 2026' }).getByRole('button')
    await expect(days).toHaveCount(29)
    for (const [day, state] of ['Not played', 'Won', 'Won', 'Lost', 'Won, late', 'Ready to play'].entries())
      await expect(days.nth(23 + day)).toHaveAccessibleName(`${24 + day} December 2026: ${state}`)
    await hilo.button('Previous month').click()
    await expect(hilo.button('30 November 2026: Not played')).toBeVisible()
  })
})

test('a flight over the date line gives no second attempt, and breaks no streak', async ({ hilo }) => {
  async function landIn(zone: string, time: string, date: string): Promise<void> {
    await hilo.app.evaluate((_, name) => void (process.env.TZ = name), zone)
    await hilo.wakeAt(time)
    await expect(hilo.page.getByRole('heading', { name: `Daily: ${date} December 2026` })).toBeVisible()
  }
  await hilo.go('Daily')
  await landIn('Pacific/Honolulu', '2026-12-10T20:00-10:00', '10')
  await hilo.guess(dailyNumber('2026-12-10'))

  // The eleventh never comes for this traveller.
  await landIn('Pacific/Auckland', '2026-12-12T06:00+13:00', '12')
  await hilo.guess(dailyNumber('2026-12-12'))
  await expect(hilo.result).toContainText('Streak: 2 days')
  await landIn('Pacific/Auckland', '2026-12-13T01:00+13:00', '13')

  await landIn('Pacific/Honolulu', '2026-12-12T11:00-10:00', '12')
  await expect(hilo.result).toContainText('Streak: 2 days')
  await expect(hilo.result).toContainText('Next Daily in 13 h 0 min')
})

test('a guess that is half typed at midnight goes to the game that it was meant for', async ({ hilo }) => {
  await hilo.wakeAt('2026-12-25T23:50')
  await hilo.go('Daily')
  await hilo.field.pressSequentially('3')
  // Calls are answered in order, so the first key has been heard once this is.
  await hilo.checkbox('Show what is possible').check()
  await expect(hilo.page.getByText('100 numbers left')).toBeVisible()
  await hilo.wakeAt('2026-12-26T00:00')
  await expect(hilo.button('Go to today’s game')).toBeVisible()
  // Not End, which on a Mac scrolls and leaves the caret where it is.
  await hilo.answerTo(() => hilo.field.press('ArrowRight').then(() => hilo.page.keyboard.type('7\n')))
  expect(await copyResult(hilo)).toMatch(/^HiLo Daily 2026-12-25\nWon in 1 guess.*Help on, first attempt$/su)
})
