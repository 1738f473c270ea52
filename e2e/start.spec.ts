import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { codeFor, expect, test } from './support/fixture'
import { ELECTRON, IS_ROOT, ROOT } from './support/hilo'
import { switchLanguageInPlace } from './support/languages'

/** Starts HiLo where no window is expected, and waits for it to end. */
async function start(...args: string[]): Promise<{ exitCode: unknown; said: string }> {
  const flags = ['--disable-gpu', ...(IS_ROOT ? ['--no-sandbox'] : [])]
  const reader = join(import.meta.dirname, 'support/read-dialog.cjs')
  const child = spawn(ELECTRON, ['--require', reader, ROOT, ...flags, ...args], {
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: 60_000,
  })
  const [said, [exitCode]] = await Promise.all([text(child.stdout), once(child, 'close')])
  return { exitCode, said: said.trim() }
}

const failure = (words: string) => ({ exitCode: 1, said: expect.stringContaining(words) })

test('a data folder that cannot be used is named, and no other is used in its place', async ({ profile }) => {
  const file = join(profile, 'file')
  writeFileSync(file, '')
  const away = join(file, 'HiLo')
  expect(await start('--lang=en', `--user-data-dir=${away}`)).toEqual(
    failure(`cannot reach its data folder, ${away}.`),
  )
  // Permissions would not stop root, but nobody can write inside a file.
  expect(await start('--lang=de', `--user-data-dir=${file}`)).toEqual(
    failure(`Datenordner ${file} nicht speichern`),
  )
  expect(await start('--user-data-dir', '--lang=en')).toEqual(failure('no folder follows it'))
})

test('a lock that no HiLo answers for is explained in the chosen language', async ({ hilo, profile }) => {
  await switchLanguageInPlace(hilo, 'fr')
  await hilo.close()
  // Chromium can no more take these than a lock that another computer holds.
  for (const lock of ['lockfile', 'SingletonLock']) mkdirSync(join(profile, lock))
  expect(await start(`--user-data-dir=${profile}`)).toEqual(failure('ouvert sur un autre ordinateur'))
})

test('a second launch says nothing and leaves nothing, also with a space before its folder', async ({
  hilo,
  profile,
}) => {
  expect(await start('--user-data-dir', profile, `--code=${codeFor('hilo', 500, 7)}`)).toEqual({
    exitCode: 0,
    said: '',
  })
  await expect(hilo.feedback).toContainText('between 1 and 500.')
  expect(readdirSync(profile).filter((name) => name.startsWith('launch-'))).toEqual([])
})

test('signing out of Windows makes a last attempt to save', async ({ launch, profile }) => {
  writeFileSync(join(profile, 'data'), '')
  const hilo = await launch({ args: [`--code=${codeFor('hilo', 100, 73)}`] })
  await hilo.guess(50)
  expect(existsSync(join(profile, 'data/format-3'))).toBe(false)

  // All in one step, so that no timed attempt can come between.
  const signedOut = hilo.app.evaluate(
    async ({ BrowserWindow }, obstacle) => {
      await new Promise(setImmediate)
      process.getBuiltinModule('node:fs').rmSync(obstacle)
      BrowserWindow.getAllWindows()[0]?.emit('session-end')
      process.kill(process.pid, 'SIGKILL')
    },
    join(profile, 'data'),
  )
  await Promise.allSettled([signedOut, hilo.ended])
  await expect((await launch()).feedback).toHaveText('50 is low.')
})
