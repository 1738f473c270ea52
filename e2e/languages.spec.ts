import { readTranslations } from '../scripts/messages/files.js'
import { followLanguage, t } from '../src/shared/messages'
import { ENGLISH } from '../src/shared/messages/language'
import { codeFor, expect, test } from './support/fixture'
import { menuLabels } from './support/languages'

const BOUND = 1_000_000
const SECRET = 123_456

test.afterEach(() => followLanguage(() => ENGLISH))

for (const language of [ENGLISH, ...readTranslations()]) {
  test(`a game can be won in ${language.name}, with numbers typed as they are printed`, async ({
    launch,
  }) => {
    followLanguage(() => language)
    const hilo = await launch({
      args: [`--lang=${language.code}`, `--code=${codeFor('hilo', BOUND, SECRET)}`],
    })
    const { page } = hilo
    await expect(page.locator('html')).toHaveAttribute('lang', language.code)
    await expect(page.locator('main')).toHaveCSS('direction', language.direction)
    expect(await menuLabels(hilo)).toContain(t('menu.newGame'))
    await expect(hilo.feedback).toHaveText(t('hilo.start', { bound: BOUND }))

    // The app's own Intl, which may be newer than this process's.
    const printed = (number: number) =>
      page.evaluate(([number, locale]) => number.toLocaleString(locale), [number, language.locale] as const)
    const field = hilo.textbox(t('game.field'))
    for (const [guess, reply] of [
      [100_000, 'low'],
      [BOUND, 'high'],
      [SECRET, 'correct'],
    ] as const) {
      await field.fill(await printed(guess))
      await field.press('Enter')
      await expect(hilo.feedback).toHaveText(t(`hilo.${reply}`, { guess }))
    }
    await expect(hilo.count).toHaveText(t('hilo.count', { count: 3 }))
  })
}
