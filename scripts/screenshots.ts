/** Retakes the pictures in the docs by playing the built app on a fresh profile. */
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { makeHandIn } from '../src/main/class/hand-in/format'
import { parseSetCode } from '../src/main/engine/codes'
import { seededChance } from '../src/main/testing/chance'
import { atRandom, counting, halving, handInBy } from '../src/main/testing/hand-ins'
import { codeFor } from '../e2e/support/fixture'
import { HiLo, ROOT } from '../e2e/support/hilo'
import { difficultyMenu, openLevel } from '../e2e/support/puzzles'
import { hide, turnOf, typeIn } from '../e2e/support/together'

const GAMES_FOR_STATISTICS = 12
const PUPILS = 28

const profile = mkdtempSync(join(tmpdir(), 'hilo-screenshots-'))
const hilo = await HiLo.launch(profile)

async function take(name: string): Promise<void> {
  await hilo.page.mouse.move(0, 0)
  await hilo.page.screenshot({ path: join(ROOT, `docs/images/${name}.png`), animations: 'disabled' })
}

async function takeLesson(): Promise<void> {
  await hilo.go('Learn')
  await hilo.button('The race').click()
  await hilo.page.getByRole('main').getByRole('button', { name: /^\d+$/ }).first().click()
  await hilo.button('Play').click()
  await hilo.button('Next').click({ trial: true })
  await take('lesson')
}

async function takePuzzle(): Promise<void> {
  await openLevel(hilo, 'Hearts 3')
  await hilo.guessAll(4, 8)
  await take('puzzle')
  await openLevel(hilo, 'Endless', () => difficultyMenu(hilo).selectOption('Medium'))
  await take('endless')
}

async function takeTogether(): Promise<void> {
  await hilo.go('Together')
  await hilo.checkbox('We hide the numbers').check()
  await hilo.button('Start match').click()
  await hide(hilo, { Cat: 13, Rabbit: 7 })
  for (const guess of [6, 12, 17, 3]) {
    await typeIn(hilo, guess)
    await hilo.feedback.getByText(`${guess} is`).waitFor()
  }
  await turnOf(hilo).getByText('Cat’s turn').waitFor()
  await take('together')
}

/** The pupils are simulated, and most of them learn to halve between two sets. */
async function takeClass(): Promise<void> {
  const anywhere = atRandom(seededChance(1))
  const sets = {
    Before: [halving, anywhere, counting, anywhere, anywhere],
    After: [halving, halving, anywhere, halving, halving],
  }
  await hilo.go('Class')
  for (const [name, ways] of Object.entries(sets)) {
    await hilo.button('New set').click()
    await hilo.textbox('Set name').fill(name)
    await hilo.textbox('Class name').fill('Year 7')
    await hilo.button('Make set').click()
    const set = parseSetCode((await hilo.page.locator('#set-code').textContent()) ?? '') ?? undefined
    const handIns = Array.from({ length: name === 'After' ? PUPILS - 2 : PUPILS }, (_, index) =>
      makeHandIn(handInBy(`Pupil ${index + 1}`, { set, way: ways[index % ways.length] })),
    )
    await hilo.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), handIns.join('\n'))
    await hilo.button('Paste hand-ins').click()
    await hilo.page.getByRole('table', { name: 'Class results' }).waitFor()
    await hilo.button('Year 7').click()
  }
  await hilo.page.getByRole('table', { name: 'Class progress' }).waitFor()
  await take('class')
}

try {
  await hilo.setTheme('Light')
  await hilo.go('HiLo')
  await hilo.bound.selectOption('100')
  await hilo.enterCode(codeFor('hilo', 100, 73))
  await hilo.guessAll(50, 90, 60)
  await take('hilo')
  await hilo.guessAll(75, 70, 73)
  await hilo.review.waitFor()
  await take('review')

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
  await takeLesson()
  await takePuzzle()
  await takeTogether()
  await takeClass()

  await hilo.setTheme('Dark')
  await hilo.enterCode(codeFor('hot-cold', 50, 37))
  await hilo.checkbox('Show what is possible').check()
  await hilo.guess(25)
  await take('hot-cold')
} finally {
  await hilo.close()
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 })
}
