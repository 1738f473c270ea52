/** Plays Puzzles in English, as a player does. */
import { expect, type Locator } from '@playwright/test'
import type { HiLo } from './hilo'

export const CHAPTER_NAMES = ['Gaps', 'Hearts', 'Coins', 'One shot', 'Warmer', 'Late', 'Runaway']

export function puzzleResult({ page }: HiLo): Locator {
  return page.locator('#puzzle-result')
}

/** From any screen. The name is such as `Hearts 3` or `Today’s puzzle`. */
export async function openLevel(hilo: HiLo, name: string): Promise<void> {
  await hilo.go('Puzzles')
  const back = hilo.button('All puzzles')
  await expect(back.or(hilo.button('Gaps 1'))).toBeVisible()
  if (await back.isVisible()) await back.click()
  await hilo.button(name).click()
  await expect(hilo.page.locator('#par')).toBeVisible()
}

/** Follows the hints to the end of the open puzzle, and returns the guesses. From its start, that earns two stars. */
export async function followHints(hilo: HiLo): Promise<number[]> {
  const hint = hilo.page.locator('#hint')
  const guesses: number[] = []
  // By keyboard, because two quick clicks are one double click.
  if (await hint.isHidden()) await hilo.button('Hint').press('Space')
  await expect(hint).toBeVisible()
  while (await puzzleResult(hilo).isHidden()) {
    await hilo.button('Hint').press('Space')
    await expect(hint).toHaveText(/^\s*Try \d/)
    guesses.push(Number(/\d+/.exec(await hint.innerText())))
    await hilo.guess(guesses.at(-1) ?? '')
  }
  return guesses
}

/** Opens a level and earns two stars at it. */
export async function solveLevel(hilo: HiLo, name: string): Promise<void> {
  await openLevel(hilo, name)
  await hilo.press('Start again')
  await followHints(hilo)
  await expect(puzzleResult(hilo)).toContainText('Par, with a little help.')
}

/** Stops at the ladder, at each chapter in mid-play, and at each kind of result. */
export async function puzzlesTour(hilo: HiLo, stopAt: (place: string) => Promise<void>): Promise<void> {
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

  await openLevel(hilo, 'Hearts 1')
  await hilo.guess(3)
  await stopAt('a lost puzzle')
  await hilo.press('Start again')
  await hilo.guessAll(1, 2, 3, 4)
  await stopAt('a puzzle with three stars')

  await hilo.button('All puzzles').click()
  await expect(hilo.page.getByText('Solved. There is a new one tomorrow.')).toBeVisible()
  await stopAt('the ladder')
  await hilo.go('Statistics')
  await expect(hilo.page.getByText('Daily puzzles solved: 1')).toBeVisible()
  await stopAt('the stars in Statistics')
  await hilo.go('Daily')
  await hilo.button('Calendar').click()
  await hilo.radio('Puzzles').check()
  await stopAt('the calendar of puzzles')
  await hilo.page.keyboard.press('Escape')
}
