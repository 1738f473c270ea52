import { expect, type Page } from '@playwright/test'
import axe, { type RunOnly } from 'axe-core'

const WCAG_AA: RunOnly = { type: 'tag', values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] }
/** A theme changes only colours, and these are the rules that read them. */
const COLOURS: RunOnly = { type: 'rule', values: ['color-contrast', 'link-in-text-block'] }

/**
 * Fails the test, but lets it go on, if what is showing breaks a WCAG 2.2 AA rule in either theme.
 * It leaves motion reduced, since each entrance would otherwise play again and the next click would wait for it.
 */
export async function expectAccessible(page: Page, place: string): Promise<void> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  for (const [colorScheme, rules] of [
    ['light', WCAG_AA],
    ['dark', COLOURS],
  ] as const) {
    // Without motion, no colour is caught half way through a change.
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    expect.soft(await violationsOf(page, rules), `${place}, ${colorScheme}`).toEqual([])
  }
  await page.emulateMedia({ colorScheme: null })
}

function violationsOf(page: Page, rules: RunOnly): Promise<string[]> {
  return page.evaluate(async (runOnly) => {
    // Preloading fetches the styles, which the CSP forbids.
    const options = { runOnly, preload: false, selectors: false, resultTypes: ['violations' as const] }
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(options)
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
  }, rules)
}
