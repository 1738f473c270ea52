import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { Failure, isRoot, say } from '../terminal.js'
import { canFetchStandIn, fetchStandIn } from './stand-in.js'

/** @typedef {'override' | 'official' | 'stand-in'} Source */
/** @typedef {{ source: Source, folder: string, executable: string, version: string }} Electron */

const OFFICIAL_PACKAGE = 'node_modules/electron'
const PATH_FILE = join(OFFICIAL_PACKAGE, 'path.txt')
const STAND_IN_FOLDER = '.cache/electron-stand-in'

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const EXECUTABLES = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }
export const EXECUTABLE = EXECUTABLES[process.platform] ?? 'electron'

/**
 * @param {Source} source
 * @param {string} folder
 * @returns {Electron | undefined}
 */
function electronIn(source, folder) {
  const executable = resolve(folder, EXECUTABLE)
  const versionFile = join(folder, 'version')
  if (!existsSync(executable) || !existsSync(versionFile)) return undefined
  return { source, folder: resolve(folder), executable, version: readFileSync(versionFile, 'utf8').trim() }
}

function installedOfficial() {
  // The installer writes path.txt last, so without it the folder may be half unpacked.
  if (!existsSync(PATH_FILE)) return undefined
  return electronIn('official', join(OFFICIAL_PACKAGE, 'dist'))
}

function installedStandIn() {
  return electronIn('stand-in', STAND_IN_FOLDER)
}

function downloadOfficial() {
  say('Downloading Electron.')
  const { status, stderr } = spawnSync(process.execPath, [join(OFFICIAL_PACKAGE, 'install.js')], {
    stdio: ['ignore', 'inherit', 'pipe'],
    encoding: 'utf8',
  })
  if (status !== 0) say(`Electron's installer failed: ${/^\w*Error.*/m.exec(stderr)?.[0] ?? stderr}`)
  return installedOfficial()
}

function downloadStandIn() {
  if (!canFetchStandIn()) return undefined
  say('Fetching a stand-in from conda-forge.')
  try {
    fetchStandIn(STAND_IN_FOLDER)
  } catch (error) {
    if (!(error instanceof Failure)) throw error
    say(error.message)
  }
  return installedStandIn()
}

/**
 * @param {string | undefined} overrideFolder
 * @returns {Electron}
 */
export function ensureElectron(overrideFolder) {
  const electron = overrideFolder
    ? electronIn('override', overrideFolder)
    : (installedOfficial() ?? installedStandIn() ?? downloadOfficial() ?? downloadStandIn())
  if (electron) return electron
  throw new Failure(
    overrideFolder
      ? `ELECTRON_OVERRIDE_DIST_PATH is ${overrideFolder}, which holds no unpacked Electron. Correct it or unset it.`
      : 'Electron could not be downloaded. Check the connection and try again, or unpack an Electron release ' +
          'and set ELECTRON_OVERRIDE_DIST_PATH to its folder. See docs/setup.md.',
  )
}

/**
 * The folder in which the `electron` package, and so Playwright, must look. Until its own installer has run, it
 * does not know where macOS keeps the executable, and takes it to be directly in that folder.
 * @param {Pick<Electron, 'folder' | 'executable'>} electron
 */
export function folderForPackage({ folder, executable }) {
  return existsSync(PATH_FILE) ? folder : dirname(executable)
}

/** @param {Electron} electron */
export function describeElectron({ source, folder, version }) {
  const origins = {
    official: '',
    override: ` from ELECTRON_OVERRIDE_DIST_PATH (${folder})`,
    'stand-in': ', the conda-forge stand-in. For the pinned version, run: npx install-electron',
  }
  return `Electron ${version}${origins[source]}`
}

/**
 * Chromium refuses to start its sandbox as root, and the stand-in has no GPU libraries.
 * @param {Pick<Electron, 'source'>} electron
 */
export function launchFlags({ source }, asRoot = isRoot) {
  return [...(asRoot ? ['--no-sandbox'] : []), ...(source === 'stand-in' ? ['--disable-gpu'] : [])]
}
