import type { Page } from '@playwright/test'

/** Tables and the staircase scroll inside a group of their own, and text scrolls inside its field. */
const SCROLLERS = '[role=group][tabindex], .visually-hidden, input, svg'

/** The start of each element whose content is wider than itself, but for those within the `exempt` selectors. */
export function clippedElements(page: Page, ...exempt: string[]): Promise<string[]> {
  return page.evaluate(
    (skipped) =>
      [...document.querySelectorAll<HTMLElement>('html, body *')]
        .filter((element) => !element.closest(skipped))
        .filter((element) => element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1)
        .map(({ outerHTML }) => outerHTML.slice(0, 90)),
    [SCROLLERS, ...exempt].join(', '),
  )
}
