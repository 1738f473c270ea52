import type { Page } from '@playwright/test'

/**
 * In each language in turn, how far the lesson overflows the window, and each control that is covered or out of it.
 * It is asked at hundreds of scenes, so it makes one trip to the page, and passes over a scene that it has just seen.
 */
export function hiddenParts(page: Page, languages: string[]): Promise<string[]> {
  return page.getByRole('main').evaluate(async (main, languages) => {
    function isCovered(control: Element): boolean {
      const { x, y, width, height } = control.getBoundingClientRect()
      const onTop = document.elementFromPoint(x + width / 2, y + height / 2)
      return (
        control.checkVisibility({ visibilityProperty: true }) &&
        !control.contains(onTop) &&
        !onTop?.closest('.arrow')
      )
    }

    if (Object(main).lastSeen === main.innerHTML) return []
    const scene = [...main.querySelectorAll('.lead, #feedback')]
      .map(({ textContent }) => textContent)
      .join(' ')
    const found: string[] = []
    for (const language of languages) {
      await Object(window).hilo.call('changeSettings', { language })
      do await new Promise((resolve) => setTimeout(resolve))
      while (document.documentElement.lang !== language)
      await document.fonts.ready
      const excess = main.scrollHeight - main.clientHeight
      const covered = [...main.querySelectorAll('button, input, select')].filter(isCovered)
      const parts = [
        ...(excess > 1 ? [`${excess} px too tall`] : []),
        ...covered.map(({ outerHTML }) => outerHTML.slice(0, 90)),
      ]
      found.push(...parts.map((part) => `${language}: ${part}: ${scene}`))
    }
    Object(main).lastSeen = main.innerHTML
    return found
  }, languages)
}
