import { expect, type Locator } from '@playwright/test'
import type { HiLo } from './hilo'

export const turnOf = (hilo: HiLo): Locator => hilo.page.locator('#turn')
export const resultOf = (hilo: HiLo): Locator => hilo.page.locator('#round-result, #match-result')
export const litTiles = (hilo: HiLo): Locator => hilo.page.locator('button.possible')

/** A board takes no press until it has been in view for a moment. */
export async function lookAtNewBoard(hilo: HiLo): Promise<void> {
  await litTiles(hilo).first().waitFor()
  await hilo.page.waitForTimeout(650)
}

export function seatMenu(hilo: HiLo, seat: number, name: 'Played by' | 'Numbers'): Locator {
  return hilo.page.getByRole('group', { name: `Seat ${seat}` }).getByRole('combobox', { name })
}

/** Types as a quick player does, who does not wait for the last reply to go. */
export async function typeIn(hilo: HiLo, number: number): Promise<void> {
  await hilo.page.keyboard.type(`${number}\n`)
}

/** Hides the seats' numbers, in the order of the seats. */
export async function hide(hilo: HiLo, secrets: Record<string, number>): Promise<void> {
  for (const [name, secret] of Object.entries(secrets)) {
    await hilo.page.getByRole('heading', { name: `${name}, look away!` }).waitFor()
    await typeIn(hilo, secret)
  }
  await expect(hilo.field).toBeFocused()
}

export async function endMatch(hilo: HiLo): Promise<void> {
  await hilo.button('End match').click()
  await hilo.dialog.getByRole('button', { name: 'End match' }).click()
  await hilo.button('Start match').waitFor()
}
