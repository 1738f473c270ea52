import { cpSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { codeFor, expect, test } from './support/fixture'
import { ROOT, type HiLo } from './support/hilo'
import { menuLabels } from './support/languages'
import { appWithPseudoLanguage, inEnglish, PSEUDO, stretch } from './support/pseudo-language'

/** Cancels the `--lang=en` that every other test runs with. */
const NO_FLAG = '--lang='

function languageMenu({ page }: HiLo, label = 'Language') {
  return page.getByRole('combobox', { name: label, exact: true })
}

test('the Language menu applies at once, mid-game too, and is kept; --lang is for one run', async ({
  launch,
}) => {
  const root = await appWithPseudoLanguage()
  const hilo = await launch({ root })
  const session = await hilo.page.context().newCDPSession(hilo.page)
  const scripts: string[] = []
  session.on('Debugger.scriptParsed', ({ url }) => scripts.push(url))
  await session.send('Debugger.enable')
  const loadedLanguages = () =>
    scripts.flatMap((url) => /assets\/([a-z]{2})-[\w-]+\.js$/.exec(url)?.[1] ?? [])

  await hilo.enterCode(codeFor('hilo', 100, 73))
  await hilo.guess(50)
  await hilo.go('Settings')
  await languageMenu(hilo).focus()
  expect(loadedLanguages()).toEqual([])
  await languageMenu(hilo).selectOption({ label: PSEUDO.name })
  await expect(languageMenu(hilo, stretch('Language'))).toBeFocused()
  expect(loadedLanguages()).toEqual([PSEUDO.code])
  await expect(hilo.button(new RegExp(stretch('Guest')))).toBeVisible()
  // macOS names its first menu after the app.
  await expect
    .poll(async () => inEnglish(await menuLabels(hilo)).filter((label) => label !== 'HiLo'))
    .toEqual([])
  await hilo.chooseFromMenu(stretch('HiLo'))
  await expect(hilo.feedback).toContainText(stretch('50 is low.'))
  await hilo.close()

  const forOneRun = await launch({ root, args: ['--lang=en-US'] })
  expect(await forOneRun.guess(80)).toBe('80 is high.')
  await forOneRun.close()

  const again = await launch({ root, args: [NO_FLAG] })
  await expect(again.feedback).toContainText(stretch('80 is high.'))
  expect(await menuLabels(again)).toContain(stretch('New Game'))
})

test('a new install follows the system, and an existing one stays in English', async ({
  launch,
  profile,
}) => {
  test.skip(process.platform !== 'linux', 'Only Linux takes the system’s language from the environment.')
  const options = {
    root: await appWithPseudoLanguage(),
    args: [NO_FLAG],
    env: { LANGUAGE: `fi:${PSEUDO.code}_XA` },
  }
  const fresh = await launch(options)
  await expect(fresh.button(stretch('New Game'))).toBeVisible()
  await fresh.close()

  rmSync(join(profile, 'data'), { recursive: true, force: true })
  cpSync(join(ROOT, 'src/main/testing/fixtures/profile-format-1'), join(profile, 'data'), { recursive: true })
  const existing = await launch(options)
  await existing.go('Settings')
  await expect(languageMenu(existing)).toHaveValue('en')
})
