import { expect } from '@playwright/test'
import { makeHandIn } from '../../src/main/class/hand-in'
import { counting, handInBy } from '../../src/main/testing/hand-ins'
import type { HiLo } from './hilo'

/** Stops at every screen of Class: the teacher's, and then a pupil's on the same computer. */
export async function classTour(hilo: HiLo, stopAt: (place: string) => Promise<void>): Promise<void> {
  const { page } = hilo
  const results = page.getByRole('table', { name: 'Class results' })

  await hilo.go('Class')
  await hilo.button('New set').waitFor()
  await stopAt('Class at first')
  await hilo.button('New set').click()
  await hilo.textbox('Set name').fill('WEEK 1')
  await page.getByRole('combobox', { name: 'Games', exact: true }).selectOption('2')
  await stopAt('a new set')
  await hilo.button('Make set').click()
  const code = (await page.locator('#set-code').textContent()) ?? ''
  await stopAt('the code of a set')
  await hilo.button('All sets').click()
  await hilo.button('New set').waitFor()
  await stopAt('the sets')

  const handIns = [handInBy('ADA'), handInBy('BO', { way: counting }), handInBy('CY', { games: 1 })]
  const texts = handIns.map(makeHandIn)
  const pasted = [...texts, texts[0]?.replace('ADA', 'EVE')].join('\n')
  await hilo.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), pasted)
  await hilo.button('Paste hand-ins').click()
  await expect(results.getByRole('rowheader')).toHaveCount(handIns.length)
  await stopAt('the results')
  await results.getByRole('button', { name: /guess/ }).first().click()
  await hilo.review.waitFor()
  await stopAt('a pupil’s review')
  await page.keyboard.press('Escape')
  await hilo.button('ADA').click()
  await hilo.button('Remove pupil').waitFor()
  await stopAt('a pupil')
  await page.keyboard.press('Escape')

  await hilo.enterCode(code)
  await hilo.textbox('Your name').fill('DI')
  await stopAt('joining a set')
  await hilo.button('Start').click()
  await hilo.field.waitFor()
  await stopAt('a game of a set')
  await hilo.halve(1, 100)
  await hilo.button('Next game').click()
  await page.getByRole('heading', { name: 'Game 2 of 2' }).waitFor()
  await hilo.halve(1, 100)
  await hilo.button('Copy hand-in').waitFor()
  await stopAt('a finished set')
}
