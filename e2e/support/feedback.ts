/**
 * Tells a new answer in `#feedback` from the last one, even if the words are the same.
 * The tests do this thousands of times, so each step waits inside the page: one trip, where a locator makes several.
 */
import type { Page } from '@playwright/test'

const TIMEOUT_MS = 15_000

export function markFeedbackAsOld(page: Page): Promise<void> {
  return page.evaluate(async (timeout) => {
    for (
      const end = performance.now() + timeout;
      performance.now() < end;
      await new Promise(requestAnimationFrame)
    ) {
      const label = document.querySelector('#feedback')
      if (label) return label.firstElementChild?.setAttribute('data-old', '')
    }
    throw new Error('The page has no feedback')
  }, TIMEOUT_MS)
}

export function newFeedback(page: Page): Promise<string> {
  return page.evaluate(async (timeout) => {
    for (
      const end = performance.now() + timeout;
      performance.now() < end;
      await new Promise(requestAnimationFrame)
    ) {
      const label = document.querySelector('#feedback')
      if (label && !label.querySelector('[data-old]')) return label.textContent
    }
    throw new Error(`No answer came after “${document.querySelector('#feedback')?.textContent}”`)
  }, TIMEOUT_MS)
}
