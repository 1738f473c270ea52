import { readFileSync, writeFileSync } from 'node:fs'
import { MINIMUM_SIZE } from '../../src/main/shell/placement'
import { levelId, LEVELS } from '../../src/shared/puzzles'
import { expect, test } from '../support/fixture'
import type { HiLo } from '../support/hilo'
import { followHints, openLevel, solvePriceTags, solveLevel } from '../support/puzzles'
import { tour } from '../support/tour'

/** By restoring a backup that has them. */
async function giveStarsExcept(hilo: HiLo, unplayed: string): Promise<void> {
  const file = test.info().outputPath('backup.json')
  await hilo.go('Settings')
  await hilo.answerFileDialogWith(file)
  await hilo.button('Back up').click()
  await expect(hilo.page.getByText('to backup.json')).toBeVisible()
  const backup = JSON.parse(readFileSync(file, 'utf8'))
  const solved = backup.puzzles.find(({ puzzle }: { puzzle: string }) => puzzle === 'hearts-1')
  backup.puzzles = LEVELS.map(levelId).flatMap((puzzle) =>
    puzzle === unplayed ? [] : { ...solved, puzzle, stars: 1 },
  )
  writeFileSync(file, JSON.stringify(backup))
  await hilo.button('Restore').click()
  await expect(hilo.page.getByText(/Guest gained/)).toBeVisible()
}

test(
  'the ladder, each chapter in mid-play, Endless, and each kind of result',
  tour(
    async ({ hilo, stopAt, stopAtDialog }) => {
      await solveLevel(hilo, 'Today’s puzzle')
      await stopAt('a solved daily puzzle')

      for (const [level, ...guesses] of [
        ['Gaps 6', 50],
        ['Coins 2', 6],
        ['Coins 6', 13],
        ['Warmer 6', 9, 13],
        ['Late 3', 4, 7],
        ['Runaway 6', 8],
        ['One shot 6', 20, 1],
      ] as const) {
        await openLevel(hilo, level)
        await hilo.guessAll(...guesses)
        await hilo.button('Hint').click()
        await expect(hilo.page.locator('#hint')).toBeVisible()
        await hilo.field.fill('3')
        await stopAt(level)
      }
      await followHints(hilo)
      await stopAt('a puzzle found over par')

      await openLevel(hilo, 'Endless')
      await solvePriceTags(hilo)
      await stopAt('a result in Endless')
      await hilo.press('Next puzzle')
      await stopAt('a run in Endless')
      // Twelve tiles with Warmer.
      await hilo.enterCode('4RRY-7VJ4-P7AB')
      await hilo.guess(10)
      await hilo.button('Hint').click()
      await hilo.field.fill('3')
      await stopAt('the largest mix')

      await openLevel(hilo, 'Hearts 1')
      await hilo.guess(3)
      await stopAt('a lost puzzle')
      await hilo.press('Start again')
      await hilo.guessAll(1, 2, 3, 4)
      await stopAt('a puzzle with three stars')

      await hilo.button('All puzzles').click()
      await expect(hilo.page.getByText('Solved. There is a new one tomorrow.')).toBeVisible()
      await stopAt('the ladder')
      await hilo.button('Calendar').click()
      await stopAtDialog('the calendar on Puzzles', 'Missed a day?')
      await hilo.go('Statistics')
      await expect(hilo.page.getByText('Daily puzzles solved: 1')).toBeVisible()
      await stopAt('the stars in Statistics')
      await hilo.go('Daily')
      await hilo.button('Calendar').click()
      await hilo.radio('Puzzles').check()
      await stopAt('the calendar of puzzles')
      await hilo.page.keyboard.press('Escape')

      await giveStarsExcept(hilo, 'price-tags-1')
      await openLevel(hilo, 'Price tags 1')
      await solvePriceTags(hilo)
      await expect(hilo.dialog).toContainText('You finished every chapter!')
      await stopAt('the end of the ladder')
      await hilo.dialog.getByRole('button', { name: 'Play Endless' }).click()
      await expect(hilo.page.locator('#run')).toBeVisible()
    },
    { size: MINIMUM_SIZE },
  ),
)
