import type { Page } from '@playwright/test'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { MINIMUM_SIZE } from '../src/main/shell/placement'
import { playEveryLesson } from './learn/all-lessons'
import { Learner } from './learn/learner'
import { classTour } from './support/class-tour'
import { clippedElements } from './support/clipping'
import { codeFor, expect, test } from './support/fixture'
import { ROOT, type HiLo } from './support/hilo'
import { menuLabels, switchLanguageInPlace } from './support/languages'
import { buildWithPseudoLanguage, PSEUDO, stretch } from './support/pseudo-language'
import { puzzlesTour } from './support/puzzles'
import { tour } from './support/tour'

/** Cancels the `--lang=en` that every other test runs with. */
const NO_FLAG = '--lang='

/** Two names, lines of a listing as they are read aloud, and big O. */
const PROGRAMMING = /Python|JavaScript|while \(.*\{|return mid|O\((log )?n\)/g

/** A drawing's captions and badges may hang over their own boxes. The card round them must still hold them. */
const DRAWINGS = '[role=img] *, [aria-hidden=true] *, .handle, .cards, .tree, .tried'

const softly = expect.configure({ soft: true, timeout: 3000 })

// In one worker, which builds once.
test.describe.configure({ mode: 'default' })
let root: string

test.beforeAll(() => {
  root = mkdtempSync(join(tmpdir(), 'hilo-pseudo-'))
  buildWithPseudoLanguage(root)
})
test.afterAll(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }))

/** All that can be read or heard, but for what is marked as not to be translated. */
function wordsOn(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll('body *')]
      .filter((element) => !element.closest('[translate=no], bdi, code, kbd'))
      .flatMap((element) => [
        ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
        ...['aria-label', 'aria-valuetext', 'aria-description', 'title', 'placeholder', 'alt'].map(
          (name) => element.getAttribute(name) ?? '',
        ),
      ]),
  )
}

/** Capitals alone are codes, keys and the names that the tour types. */
function inEnglish(texts: string[]): string[] {
  return [...new Set(texts.filter((text) => /[a-z]/.test(text.replace(PROGRAMMING, ''))))]
}

function languageMenu({ page }: HiLo, label = 'Language') {
  return page.getByRole('combobox', { name: label, exact: true })
}

const TOURS: Record<string, typeof tour> = {
  'the games': tour,
  Learn: (hilo, stopAt) => playEveryLesson(new Learner(hilo, stopAt)),
  Class: classTour,
  Puzzles: puzzlesTour,
}

for (const [part, walk] of Object.entries(TOURS)) {
  test(`a longer language leaves no English in ${part}, and nothing cut off in the smallest window`, async ({
    launch,
    profile,
  }) => {
    test.slow()
    const hilo = await launch({ root })
    await hilo.resize(MINIMUM_SIZE.width, MINIMUM_SIZE.height)
    const english = async () =>
      inEnglish((await wordsOn(hilo.page)).map((text) => text.replace(join(profile, 'data'), '')))
    await walk(hilo, async (place) => {
      // What counts is where things come to rest.
      await hilo.page.emulateMedia({ reducedMotion: 'reduce' })
      await switchLanguageInPlace(hilo, PSEUDO.code)
      // The main process's own words come a moment after the page's.
      const faults = async () => ({
        english: await english(),
        cutOff: await clippedElements(hilo.page, DRAWINGS),
      })
      await softly.poll(faults, place).toEqual({ english: [], cutOff: [] })
      await switchLanguageInPlace(hilo, 'en')
    })
  })
}

test('the Language menu applies at once, mid-game too, and is kept; --lang is for one run', async ({
  launch,
}) => {
  const hilo = await launch({ root })
  const session = await hilo.page.context().newCDPSession(hilo.page)
  const scripts: string[] = []
  session.on('Debugger.scriptParsed', ({ url }) => scripts.push(url))
  await session.send('Debugger.enable')
  const loadedLanguages = () =>
    scripts.flatMap((url) => /assets\/([a-z]{2})-[\w-]+\.js$/.exec(url)?.[1] ?? [])

  await hilo.enterCode(codeFor('hilo', 100, 73))
  await hilo.guess(50)
  await hilo.go('Settings')
  await languageMenu(hilo).focus()
  expect(loadedLanguages()).toEqual([])
  await languageMenu(hilo).selectOption({ label: PSEUDO.name })
  await expect(languageMenu(hilo, stretch('Language'))).toBeFocused()
  expect(loadedLanguages()).toEqual([PSEUDO.code])
  await expect(hilo.button(new RegExp(stretch('Guest')))).toBeVisible()
  // macOS names its first menu after the app.
  await expect
    .poll(async () => inEnglish(await menuLabels(hilo)).filter((label) => label !== 'HiLo'))
    .toEqual([])
  await hilo.chooseFromMenu(stretch('HiLo'))
  await expect(hilo.feedback).toContainText(stretch('50 is low.'))
  await hilo.close()

  const forOneRun = await launch({ root, args: ['--lang=en-US'] })
  expect(await forOneRun.guess(80)).toBe('80 is high.')
  await forOneRun.close()

  const again = await launch({ root, args: [NO_FLAG] })
  await expect(again.feedback).toContainText(stretch('80 is high.'))
  expect(await menuLabels(again)).toContain(stretch('New Game'))
})

test('a new install follows the system, and an existing one stays in English', async ({
  launch,
  profile,
}) => {
  test.skip(process.platform !== 'linux', 'Only Linux takes the system’s language from the environment.')
  const options = { root, args: [NO_FLAG], env: { LANGUAGE: `fi:${PSEUDO.code}_XA` } }
  const fresh = await launch(options)
  await expect(fresh.button(stretch('New Game'))).toBeVisible()
  await fresh.close()

  rmSync(join(profile, 'data'), { recursive: true, force: true })
  cpSync(join(ROOT, 'src/main/testing/fixtures/profile-format-1'), join(profile, 'data'), { recursive: true })
  const existing = await launch(options)
  await existing.go('Settings')
  await expect(languageMenu(existing)).toHaveValue('en')
})
