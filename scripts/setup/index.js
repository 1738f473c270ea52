import { say } from '../terminal.js'
import { ensureDependencies } from './dependencies.js'
import { hasDisplay } from './display.js'
import { describeElectron, ensureElectron, folderForPackage } from './electron.js'
import { ensureLibraries } from './libraries.js'
import { warnIfSandboxIsBlocked } from './sandbox.js'

/**
 * Installs whatever is missing, and points every later command at the Electron it found.
 * @param {{ opensWindow: boolean }} task
 */
export function setUp({ opensWindow }) {
  ensureDependencies()
  const electron = ensureElectron(process.env.ELECTRON_OVERRIDE_DIST_PATH)
  say(`Using ${describeElectron(electron)}`)

  if (opensWindow && process.platform === 'linux') {
    ensureLibraries(electron.executable, { needsXvfb: !hasDisplay() })
    warnIfSandboxIsBlocked(electron.folder)
  }

  // The electron package and Playwright read the first, electron-vite the second.
  process.env.ELECTRON_OVERRIDE_DIST_PATH = folderForPackage(electron)
  process.env.ELECTRON_EXEC_PATH = electron.executable
  // Editors built on Electron leave this set, and it turns Electron into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE
  return electron
}
