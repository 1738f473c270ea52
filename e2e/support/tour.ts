import { expect } from '@playwright/test'
import { codeFor } from './fixture'
import type { HiLo } from './hilo'

const LONGEST_NAME = 'W'.repeat(40)

/** Stops at every screen and dialog, mid-game and finished, with the longest name and the largest numbers. */
export async function tour(hilo: HiLo, stopAt: (place: string) => Promise<void>): Promise<void> {
  const { page } = hilo
  async function stopAtDialog(place: string, shown: string): Promise<void> {
    await expect(hilo.dialog).toContainText(shown)
    await stopAt(place)
    await page.keyboard.press('Escape')
  }
  async function stopAtResult(place: string): Promise<void> {
    await page.getByText('How is this worked out?').click()
    await stopAt(place)
  }

  await hilo.addPlayer(LONGEST_NAME)
  await stopAt('HiLo at first')
  await hilo.go('Statistics')
  await expect(hilo.button('Play your first game')).toBeVisible()
  await stopAt('empty Statistics')

  await hilo.enterCode(codeFor('hilo', 1_000_000_000, 123_456_789))
  await hilo.guessAll(500_000_000, 123_000_000, 124_000_000, 124_000_000)
  await hilo.takeHint()
  await hilo.guess('9'.repeat(40))
  await stopAt('HiLo mid-game')
  await hilo.enterCode(codeFor('hilo', 10, 3))
  await stopAtDialog('replacing a game', 'Replace your HiLo game?')
  await hilo.guess(123_456_789)
  await stopAtResult('HiLo finished')
  await hilo.button('Retry').first().click()
  await expect(hilo.button('Back to HiLo')).toBeVisible()
  await stopAt('a retry')

  await hilo.go('Higher/Lower')
  await stopAt('the name question')
  await hilo.giveName('M'.repeat(40))
  await stopAt('Higher/Lower mid-game')
  await hilo.halve(1, 100)
  await stopAtResult('Higher/Lower finished')
  await hilo.press('No')
  await stopAt('the farewell')

  await hilo.enterCode(codeFor('hot-cold', 50, 30))
  await hilo.checkbox('Show what is possible').check()
  await hilo.guessAll(9, 10, 17)
  await hilo.takeHint()
  await stopAt('Hot/Cold mid-game')
  await hilo.guessAll(22, 25, 27, 32, 31)
  await stopAtResult('Hot/Cold lost')
  await hilo.checkbox('Devious chooser in the next game').check()
  await hilo.press('Play again')
  await hilo.guess(25)
  await stopAt('Devious mid-game')
  await hilo.press('Give up')
  await stopAtResult('Devious finished')

  await hilo.wakeAt('2026-12-25T12:00')
  await hilo.go('Daily')
  await hilo.guess(40)
  await stopAt('Daily mid-game')
  await hilo.guess(37)
  await stopAtResult('Daily finished')

  await hilo.go('You Choose')
  await hilo.press('New Game')
  await hilo.press('Correct')
  await stopAt('You Choose finished')
  await hilo.radio('Hot or cold').check()
  await hilo.press('New Game')
  await stopAt('You Choose mid-game')
  for (const key of '11') await hilo.answerTo(() => page.keyboard.press(key))
  await stopAt('You Choose with a clash')

  await hilo.go('Statistics')
  await hilo.radio('Higher/Lower').check()
  await expect(hilo.figure('Par')).toHaveText('7')
  for (const summary of await page.getByText('As a table').all()) await summary.click()
  await stopAt('Statistics')
  await hilo.button('Review').click()
  await stopAtDialog('a past game', 'your choices')

  await hilo.go('Settings')
  await hilo.button('Reset').waitFor()
  await stopAt('Settings')
  await hilo.button('Reset').click()
  await stopAtDialog('Reset', 'cannot be undone')
  await hilo.button('How to play').click()
  await stopAtDialog('How to play', 'binary search')
  await hilo.button('Game code').click()
  await hilo.button('Play this code').click()
  await hilo.textbox('Secret number').fill('7')
  await hilo.button('Make a code').click()
  await stopAtDialog('game codes', 'Copy code')
  await hilo.button(/^Player:/).click()
  await hilo.button(`Delete ${LONGEST_NAME}`).click()
  await stopAtDialog('deleting a player', 'cannot be undone')
  await hilo.button('Rename Guest').click()
  await stopAtDialog('players', 'New name')
}
