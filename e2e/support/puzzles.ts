/** Plays Puzzles in English, as a player does. */
import { expect, type Locator } from '@playwright/test'
import { solve } from '../../src/main/puzzles/questions'
import { follow } from '../../src/main/puzzles/rules'
import { pricedPuzzle, type PuzzleTurn } from '../../src/shared/puzzles'
import type { HiLo } from './hilo'

export const CHAPTER_NAMES = [
  'Gaps',
  'Hearts',
  'Coins',
  'One shot',
  'Warmer',
  'Late',
  'Price tags',
  'Runaway',
]

export function puzzleResult({ page }: HiLo): Locator {
  return page.locator('#puzzle-result')
}

/** From any screen. The name is such as `Hearts 3` or `Endless`. `first` is done on the list of puzzles. */
export async function openLevel(hilo: HiLo, name: string, first?: () => Promise<unknown>): Promise<void> {
  await hilo.go('Puzzles')
  const back = hilo.button('All puzzles')
  await expect(back.or(hilo.button('Gaps 1'))).toBeVisible()
  if (await back.isVisible()) await back.click()
  await first?.()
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

export function difficultyMenu({ page }: HiLo): Locator {
  return page.getByRole('combobox', { name: 'Difficulty' })
}

/** From the tiles' names, such as `5, costs 2`. */
export async function pricesOn({ page }: HiLo): Promise<number[]> {
  const names = await page
    .locator('[aria-label*=", costs "]')
    .evaluateAll((tiles) => tiles.map(({ ariaLabel }) => ariaLabel))
  return names.map((name) => Number(/costs (\d)/.exec(name ?? '')?.[1]))
}

/** Plays a fresh puzzle that has only price tags at par, with no hint. */
export async function solvePriceTags(hilo: HiLo): Promise<void> {
  const puzzle = pricedPuzzle(await pricesOn(hilo), null)
  const turns: PuzzleTurn[] = []
  for (let { now } = follow(puzzle, turns); typeof now !== 'string'; { now } = follow(puzzle, turns)) {
    const { guess } = solve('prospects', [puzzle, now]).reduce((best, each) =>
      each.score < best.score ? each : best,
    )
    const said = await hilo.guess(guess)
    turns.push({ guess, reply: said.includes('low') ? 'low' : said.includes('high') ? 'high' : 'correct' })
  }
}
