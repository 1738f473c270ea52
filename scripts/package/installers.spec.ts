import { expect, test } from '@playwright/test'
import { existsSync, rmSync } from 'node:fs'
import { InstalledApp, makeHome } from './installed-app'
import { INSTALLERS, UPDATER_CACHE } from './installers'
import { winHiLo } from './play'

test.describe.configure({ timeout: 300_000 })

for (const { name, file, program, install, remove } of INSTALLERS[process.platform] ?? []) {
  test(`the ${name} installs with no question, lets a game be won, and can be removed`, async () => {
    const isOptional = name === '.AppImage' && !process.env.GITHUB_ACTIONS
    test.skip(isOptional && !existsSync(file), 'Its tools could not be downloaded')
    expect(existsSync(program), 'HiLo is already installed, and this test would remove it').toBe(false)

    const home = makeHome()
    install(file)
    try {
      expect(existsSync(UPDATER_CACHE), 'The installer left a copy of itself').toBe(false)
      const app = await InstalledApp.launch(program, home)
      await winHiLo(app.page).finally(() => app.quit())
    } finally {
      remove(file)
      rmSync(home, { recursive: true, maxRetries: 5 })
    }
    await expect.poll(() => existsSync(program), { timeout: 60_000 }).toBe(false)
  })
}
