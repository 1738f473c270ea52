/**
 * Tells a new answer in `#feedback` from the last one, even if the words are the same.
 * The tests do this thousands of times, so each step waits inside the page: one trip, where a locator makes several.
 */
import type { Page } from '@playwright/test'

const TIMEOUT_MS = 15_000

export async function markFeedbackAsOld(page: Page): Promise<void> {
  await readFeedback(page, '#feedback', true)
}

export function newFeedback(page: Page): Promise<string> {
  return readFeedback(page, '#feedback:not(:has([data-old]))', false)
}

function readFeedback(page: Page, selector: string, marksAsOld: boolean): Promise<string> {
  return page.evaluate(
    async ({ selector, marksAsOld, timeout }) => {
      const end = performance.now() + timeout
      while (performance.now() < end) {
        const label = document.querySelector(selector)
        if (marksAsOld) label?.firstElementChild?.setAttribute('data-old', '')
        if (label) return label.textContent
        await new Promise(requestAnimationFrame)
      }
      const last = document.querySelector('#feedback')
      throw new Error(last ? `No answer came after “${last.textContent}”` : 'The page has no feedback')
    },
    { selector, marksAsOld, timeout: TIMEOUT_MS },
  )
}
