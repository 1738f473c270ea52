import { codeFor, expect, test } from '../support/fixture'
import { LONGEST_NAME, tour } from '../support/tour'
import { replyFor } from '../support/you-choose'

const GREETED_NAME = 'M'.repeat(40)

test(
  'every game, mid-game and finished, and their statistics, with the longest name and the largest numbers',
  tour(async ({ hilo, stopAt, stopAtDialog }) => {
    const { page } = hilo
    async function stopAtResult(place: string): Promise<void> {
      await page.getByText('Details', { exact: true }).click()
      await stopAt(place)
    }

    await hilo.addPlayer(LONGEST_NAME)
    await stopAt('HiLo at first')
    await hilo.go('Statistics')
    await expect(hilo.button('Play your first game')).toBeVisible()
    await stopAt('empty Statistics')

    await hilo.enterCode(codeFor('hilo', 20, 13))
    await hilo.guessAll(1, 13)
    await hilo.button('Review my guesses').waitFor()
    await stopAt('a small game won')

    await hilo.enterCode(codeFor('hilo', 1_000_000_000, 123_456_789))
    await hilo.guessAll(500_000_000, 123_000_000, 124_000_000, 124_000_000)
    await hilo.takeHint()
    await hilo.guess('9'.repeat(40))
    await stopAt('HiLo mid-game')
    await hilo.enterCode(codeFor('hilo', 10, 3))
    await stopAtDialog('replacing a game', 'Replace your HiLo game?')
    await hilo.button('Give up').click()
    await stopAtDialog('giving up', 'Give up')
    await hilo.guess(123_456_789)
    await stopAtResult('HiLo finished')
    await hilo.button('Retry').first().click()
    await expect(hilo.button('Back to HiLo')).toBeVisible()
    await stopAt('a retry')

    await hilo.go('HiLo')
    await hilo.bound.selectOption('100')
    await hilo.chooser.selectOption('Liar')
    await hilo.press('New Game')
    await hilo.guess(1)
    await stopAt('against the Liar')

    await hilo.go('Higher/Lower')
    await stopAt('the name question')
    await hilo.giveName(GREETED_NAME)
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
    await hilo.chooser.selectOption('Devious')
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
    await hilo.button('Calendar').click()
    await stopAtDialog('the calendar', 'December 2026')

    await hilo.go('You Choose')
    await hilo.checkbox('I may lie once').check()
    await stopAt('You Choose at first')
    await hilo.press('New Game')
    await replyFor(hilo, 37, 0)
    await stopAt('You Choose with the lie named')
    await hilo.radio('Hot or cold').check()
    await hilo.press('New Game')
    await stopAt('You Choose mid-game')
    for (const key of '11') await hilo.answerTo(() => page.keyboard.press(key))
    await page.keyboard.type('16\n')
    await hilo.button(/^Change it to/).waitFor()
    await stopAt('You Choose with a clash')

    await hilo.go('Statistics')
    await hilo.radio('Higher/Lower').check()
    await expect(hilo.figure('Par')).toHaveText('7')
    for (const summary of await page.getByText('As a table').all()) await summary.click()
    await stopAt('Statistics')
    await hilo.button('Review').click()
    await stopAtDialog('a past game', 'My number was')
  }),
)
