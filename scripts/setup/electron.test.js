import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { EXECUTABLE, ensureElectron, folderForPackage, launchFlags } from './electron.js'
import { canFetchStandIn, fetchStandIn } from './stand-in.js'

vi.mock('./stand-in.js')

const checkout = process.cwd()

/** @param {string} path */
function write(path, text = '') {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text)
}

/** @param {string} folder */
function unpackElectron(folder) {
  write(join(folder, EXECUTABLE))
  write(join(folder, 'version'), '1.2.3\n')
}

function letInstallerSucceed() {
  unpackElectron('node_modules/electron/dist')
  write('node_modules/electron/install.js', "require('fs').writeFileSync(__dirname + '/path.txt', '')")
}

beforeEach(() => {
  process.chdir(mkdtempSync(join(tmpdir(), 'hilo setup ')))
  write(
    'node_modules/electron/install.js',
    "require('fs').writeFileSync('tried', ''); throw Error('offline')",
  )
  vi.spyOn(console, 'log').mockReturnValue()
  vi.mocked(canFetchStandIn).mockReturnValue(true)
  vi.mocked(fetchStandIn).mockImplementation(unpackElectron)
})

afterEach(() => {
  const project = process.cwd()
  process.chdir(checkout)
  rmSync(project, { recursive: true })
})

test('the override comes first', () => {
  letInstallerSucceed()
  unpackElectron('my electron')
  expect(ensureElectron('my electron')).toMatchObject({ source: 'override', version: '1.2.3' })
})

test('a wrong override is an error, not a reason to use another Electron', () => {
  expect(() => ensureElectron('nowhere')).toThrow(/nowhere, which holds no unpacked Electron/)
})

test("Electron's own installer comes before the stand-in", () => {
  letInstallerSucceed()
  expect(ensureElectron(undefined).source).toBe('official')
})

test('a failed download falls back to the stand-in, and is not tried again', () => {
  expect(ensureElectron(undefined).source).toBe('stand-in')
  expect(console.log).toHaveBeenCalledWith(expect.stringContaining('Error: offline'))
  rmSync('tried')
  expect(ensureElectron(undefined).source).toBe('stand-in')
  expect(existsSync('tried')).toBe(false)
})

test('an official Electron installed later replaces the stand-in, but only once fully unpacked', () => {
  ensureElectron(undefined)
  unpackElectron('node_modules/electron/dist')
  expect(ensureElectron(undefined).source).toBe('stand-in')
  write('node_modules/electron/path.txt')
  expect(ensureElectron(undefined).source).toBe('official')
})

test('with no source left, it says what to do', () => {
  vi.mocked(canFetchStandIn).mockReturnValue(false)
  expect(() => ensureElectron(undefined)).toThrow(/set ELECTRON_OVERRIDE_DIST_PATH/)
})

test('the electron package is led to an executable inside a macOS bundle, whether or not it was installed', () => {
  const electron = { folder: 'mine', executable: 'mine/Electron.app/Contents/MacOS/Electron' }
  expect(folderForPackage(electron)).toBe('mine/Electron.app/Contents/MacOS')
  write('node_modules/electron/path.txt', 'Electron.app/Contents/MacOS/Electron')
  expect(folderForPackage(electron)).toBe('mine')
})

test('only root runs without the sandbox', () => {
  expect(launchFlags({ source: 'official' }, true)).toEqual(['--no-sandbox'])
  expect(launchFlags({ source: 'official' }, false)).toEqual([])
  expect(launchFlags({ source: 'stand-in' }, false)).toEqual(['--disable-gpu'])
})
