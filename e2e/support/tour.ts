/**
 * A tour walks through a feature once, and every check of layout, language and accessibility runs at each of its stops.
 * To cover a new screen or dialog, reach it in its feature's file in `e2e/tours` and call `await stopAt('its name')`.
 */
import type { Size } from 'electron'
import { DEFAULT_SIZE, MINIMUM_SIZE } from '../../src/main/shell/placement'
import { expectAccessible } from './axe'
import { clippedElements } from './clipping'
import { expect, test, type Fixtures } from './fixture'
import type { HiLo } from './hilo'
import { switchLanguageInPlace } from './languages'
import { appWithPseudoLanguage, englishOn, PSEUDO } from './pseudo-language'

/** The names that a tour types are in capitals, which the check for English passes over. */
export const LONGEST_NAME = 'W'.repeat(40)

/** A drawing's captions and badges may hang over their own boxes. The card round them must still hold them. */
export const DRAWINGS =
  '[role=img] *, [aria-hidden=true] *, .handle, .place, [role=toolbar]:has(.above), .tree, .tried'

const softly = expect.configure({ soft: true, timeout: 3000 })

interface Walk {
  hilo: HiLo
  /** Checks what is showing, and leaves it as it was. A fault fails the test, but the tour goes on. */
  stopAt: (place: string) => Promise<void>
  /** Waits for a dialog to show this text, stops there, and closes it. */
  stopAtDialog: (place: string, shown: string | RegExp) => Promise<void>
}

interface Options {
  /** The size of the page for the walk itself, and for axe. */
  size?: Size
  /** A selector for what may hang over its own box in English too. */
  overhanging?: string
  /** Stops that do not fit the smallest window at 200% yet. */
  tooWideToZoom?: string[]
}

/** Makes the body of a test from a walk. It starts on a new profile, with motion reduced. */
export function tour(
  walk: (tools: Walk) => Promise<void>,
  { size = DEFAULT_SIZE, overhanging, tooWideToZoom = [] }: Options = {},
) {
  return async ({ launch, profile }: Pick<Fixtures, 'launch' | 'profile'>): Promise<void> => {
    test.setTimeout(600_000)
    const hilo = await launch({ root: await appWithPseudoLanguage() })
    const { page } = hilo
    await hilo.resize(size)
    await page.emulateMedia({ reducedMotion: 'reduce' })

    const stopAt = (place: string) =>
      test.step(place, async () => {
        await expectAccessible(page, place)
        await hilo.resize(MINIMUM_SIZE)
        await expectToFit(
          hilo,
          place,
          overhanging ? [overhanging] : [],
          tooWideToZoom.includes(place) ? [1] : [2, 1],
        )
        await expectTranslated(hilo, place, profile)
        await hilo.resize(size)
      })

    async function stopAtDialog(place: string, shown: string | RegExp): Promise<void> {
      await expect(hilo.dialog).toContainText(shown)
      await stopAt(place)
      await page.keyboard.press('Escape')
    }

    await walk({ hilo, stopAt, stopAtDialog })
  }
}

/** Nothing is cut off or moving, also in forced colours and at 200%. */
async function expectToFit(hilo: HiLo, place: string, exempt: string[], zooms: number[]): Promise<void> {
  const { page } = hilo
  expect.soft(await clippedElements(page, ...exempt), place).toEqual([])

  await page.emulateMedia({ forcedColors: 'active' })
  for (const factor of zooms) {
    await hilo.zoom(factor)
    expect
      .soft(await clippedElements(page, ...exempt), `${place}, forced colours at ${factor * 100}%`)
      .toEqual([])
  }
  const moving = await page.evaluate(() =>
    [...document.querySelectorAll('*')]
      .filter((element) => getComputedStyle(element).animationName !== 'none')
      .map(({ outerHTML }) => outerHTML.slice(0, 90)),
  )
  expect.soft(moving, `${place}, in motion`).toEqual([])
  await page.emulateMedia({ forcedColors: null })
}

/** In a language that is 40% longer, no English is left and nothing is cut off. */
async function expectTranslated(hilo: HiLo, place: string, profile: string): Promise<void> {
  await switchLanguageInPlace(hilo, PSEUDO.code)
  // The main process's own words come a moment after the page's.
  const faults = async () => ({
    english: await englishOn(hilo.page, profile),
    cutOff: await clippedElements(hilo.page, DRAWINGS),
  })
  await softly.poll(faults, `${place}, in a longer language`).toEqual({ english: [], cutOff: [] })
  await switchLanguageInPlace(hilo, 'en')
}
