import type { Page } from '@playwright/test'

/** The start of each element whose content is wider than itself. */
export function clippedElements(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll<HTMLElement>('html, body *')]
      // Tables and the staircase scroll inside a group of their own, and text scrolls inside its field.
      .filter((element) => !element.closest('[role=group][tabindex], .visually-hidden, input, svg'))
      // A drawing's captions and badges may hang over their own boxes. The card round them must still hold them.
      .filter(
        (element) => !element.closest('[role=img] *, [aria-hidden=true] *, .handle, .cards, .tree, .tried'),
      )
      .filter((element) => element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1)
      .map(({ outerHTML }) => outerHTML.slice(0, 90)),
  )
}
