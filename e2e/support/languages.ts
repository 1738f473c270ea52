import type { HiLo } from './hilo'

/** Makes the call that the Language menu makes, since going to Settings would leave the place being looked at. */
export async function switchLanguageInPlace({ page }: HiLo, code: string): Promise<void> {
  await page.evaluate(async (language) => {
    await Object(window).hilo.call('changeSettings', { language })
    while (document.documentElement.lang !== language) await new Promise(requestAnimationFrame)
  }, code)
}

/** The label of every menu and every item. */
export function menuLabels({ app }: HiLo): Promise<string[]> {
  return app.evaluate(
    ({ Menu }) =>
      Menu.getApplicationMenu()
        ?.items.flatMap((menu) => [menu, ...(menu.submenu?.items ?? [])])
        .map(({ label }) => label) ?? [],
  )
}
