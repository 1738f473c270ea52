import { readTranslations } from '../scripts/messages/files.js'
import { followLanguage, region, t } from '../src/shared/messages'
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
    const tag = `${language.code}-${region()}`
    const hilo = await launch({
      args: [`--lang=${tag}`, `--code=${codeFor('hilo', BOUND, SECRET)}`],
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

for (const [tag, number, date, weekday] of [
  ['es-MX', '100,000', '29 de diciembre de 2026', 'domingo'],
  ['de-US', '100,000', '29. Dezember 2026', 'Sonntag'],
  ['en-US', '100,000', 'December 29, 2026', 'Sunday'],
  ['en-DE', '100,000', '29 December 2026', 'Monday'],
  ['zh-DE', '100.000', '2026年12月29日', '星期一'],
] as const) {
  test(`in ${tag}, words follow the language, and numbers, dates and weeks the region`, async ({
    launch,
  }) => {
    const code = tag.slice(0, 2)
    const language = readTranslations().find((language) => language.code === code) ?? ENGLISH
    followLanguage(() => language)
    // Only Linux lets a test set the system's region.
    const hilo = await launch({
      args: [`--lang=${process.platform === 'linux' ? code : tag}`, `--code=${codeFor('hilo', 100_000, 7)}`],
      env: { LC_ALL: `${tag.replace('-', '_')}.UTF-8` },
    })
    await expect(hilo.feedback).toContainText(number)
    await hilo.wakeAt('2026-12-29T12:00')
    await hilo.go(t('screen.daily'))
    await expect(hilo.page.getByRole('heading', { level: 1 })).toContainText(date)
    await hilo.button(t('daily.calendar')).click()
    await expect(hilo.page.getByRole('grid').getByRole('columnheader').first()).toHaveAccessibleName(weekday)
  })
}
