/** Retakes the pictures in the docs by playing the built app on a fresh profile. */
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { codeFor } from '../e2e/support/fixture'
import { HiLo, ROOT } from '../e2e/support/hilo'

const GAMES_FOR_STATISTICS = 12

const profile = mkdtempSync(join(tmpdir(), 'hilo-screenshots-'))
const hilo = await HiLo.launch(profile)

async function take(name: string): Promise<void> {
  await hilo.page.mouse.move(0, 0)
  await hilo.page.screenshot({ path: join(ROOT, `docs/images/${name}.png`), animations: 'disabled' })
}

try {
  await hilo.setTheme('Light')
  await hilo.enterCode(codeFor('hilo', 1000, 347))
  await hilo.guessAll(500, 250, 375, 320)
  await take('hilo')

  await hilo.bound.selectOption('100')
  for (let game = 0; game < GAMES_FOR_STATISTICS; game++) {
    await hilo.press('New Game')
    // An opening that gets better with each game, as a learner's does.
    const opening = 6 + 4 * game
    const reply = await hilo.guess(opening)
    if (reply.includes('is low')) await hilo.halve(opening + 1, 100)
    if (reply.includes('is high')) await hilo.halve(1, opening - 1)
  }
  await hilo.go('Statistics')
  await hilo.figure('Par').waitFor()
  await take('statistics')

  await hilo.setTheme('Dark')
  await hilo.enterCode(codeFor('hot-cold', 50, 37))
  await hilo.checkbox('Show what is possible').check()
  await hilo.guess(25)
  await take('hot-cold')

  await hilo.guessAll(14, 35, 37)
  await hilo.review.waitFor()
  await hilo.page
    .getByRole('region', { name: 'Result' })
    .screenshot({ path: join(ROOT, 'docs/images/review.png') })
} finally {
  await hilo.close()
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 })
}
