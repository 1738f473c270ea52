/** Things that a player does between guesses. None may disturb a game, or count where it should not. */
import { expect } from '@playwright/test'
import { makeSetCode } from '../../src/main/engine/codes'
import type { Chance } from '../../src/main/engine/chance'
import type { HiLo } from '../support/hilo'

const SET = { mode: 'hilo', bound: 10, chooser: 'fair', games: 3, help: true, sameNumbers: false } as const

/** Presses whatever Learn offers, in whichever lesson that leads to. */
export async function potterInLearn(hilo: HiLo, chance: Chance): Promise<void> {
  await hilo.go('Learn')
  const buttons = hilo.page.getByRole('main').getByRole('button', { disabled: false })
  for (let press = 0; press < 4; press++) {
    await buttons.first().waitFor()
    // By key, since a lesson may replace the button before a click could aim at it.
    await buttons.evaluateAll((all, lot) => all[lot % all.length]?.focus(), chance(1000))
    await hilo.page.keyboard.press('Space')
  }
}

export async function tryAnotherLanguage(hilo: HiLo, chance: Chance): Promise<void> {
  await hilo.go('Settings')
  const menu = hilo.page.locator('select:has(option[lang])')
  await menu.waitFor()
  const codes = await menu.locator('option[lang]').evaluateAll((all) => all.map(({ lang }) => lang))
  for (const code of [codes[chance(codes.length)] ?? 'en', 'en']) {
    await menu.selectOption(code)
    await expect(hilo.page.locator('html')).toHaveAttribute('lang', code)
  }
}

/** Wins one game of HiLo under a new name, and merges that into the player. */
export async function mergeAWinInto(hilo: HiLo, player: string): Promise<void> {
  await hilo.addPlayer('Twin')
  await hilo.go('HiLo')
  await hilo.bound.selectOption('10')
  await hilo.press('New Game')
  await hilo.halve(1, 10)
  await hilo.editPlayer('Twin')
  await hilo.button('Merge Twin').click()
  await hilo.dialog.getByRole('combobox', { name: 'The same person as' }).selectOption(player)
  await hilo.button('Merge players').click()
  await expect(hilo.dialog).toContainText(`${player} now has the games of Twin.`)
  await hilo.button('Close').click()
  await expect(hilo.button(`Player: ${player}`)).toBeVisible()
}

/** One player's way through one set after another. */
export class SetWork {
  #seed = 0
  #game = 1
  #guesses = 0

  constructor(private readonly player: string) {}

  /** Enters the code again, finds the set as it was left, and makes one guess. */
  async goOn(hilo: HiLo, chance: Chance): Promise<void> {
    await hilo.enterCode(makeSetCode({ ...SET, seed: this.#seed }))
    await hilo.textbox('Your name').fill(this.player)
    await hilo.button('Start').click()
    await expect(hilo.page.getByRole('heading', { name: `Game ${this.#game} of ${SET.games}` })).toBeVisible()
    await expect(hilo.count).toHaveText(`Number of guesses: ${this.#guesses++}`)
    if (!(await hilo.guess(1 + chance(SET.bound))).includes('is correct')) return

    this.#guesses = 0
    if (this.#game++ < SET.games) await hilo.press('Next game')
    else [this.#seed, this.#game] = [this.#seed + 1, 1]
  }
}
