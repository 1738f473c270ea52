import { createPackage } from '@electron/asar'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { checkAsar } from './asar.js'

/** @param {Record<string, string>} files */
async function asarOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'hilo-asar-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, 'app', name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text)
  }
  const asar = join(folder, 'app.asar')
  await createPackage(join(folder, 'app'), asar)
  return asar
}

test('refuses anything but the built app', async () => {
  const asar = await asarOf({ 'out/main/index.cjs': 'main', 'src/index.ts': 'source' })
  expect(() => checkAsar(asar)).toThrow('holds /src')
})

test('refuses four megabytes', async () => {
  const asar = await asarOf({ 'out/main/index.cjs': 'x'.repeat(4_000_000) })
  expect(() => checkAsar(asar)).toThrow('must stay under')
})
