import { app } from 'electron'
import { existsSync, mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { StartFailure } from './start-failure'

const FOLDER_SWITCH = 'user-data-dir'

/**
 * Keeps the data in the folder that `--user-data-dir` names. Electron itself passes over a folder that it cannot make,
 * or that follows a space, and uses the usual one.
 */
export function useNamedFolder(): StartFailure | null {
  if (!app.commandLine.hasSwitch(FOLDER_SWITCH)) return null
  const flag = process.argv.lastIndexOf(`--${FOLDER_SWITCH}`)
  const named = flag < 0 ? app.commandLine.getSwitchValue(FOLDER_SWITCH) : process.argv[flag + 1]
  if (!named || named.startsWith('--')) return { kind: 'unnamed' }

  const folder = resolve(named)
  try {
    // Windows refuses to make the root of a drive, even though it is there.
    if (!existsSync(folder)) mkdirSync(folder, { recursive: true })
  } catch {
    return { kind: 'unreachable', folder }
  }
  app.setPath('userData', folder)
  return null
}

/** What particular systems need. Must run before the app is ready, and before anything is stored. */
export function adaptToSystem(): void {
  // electron-store gives up atomic writes where this is set, as it is for all that a Snap's terminal starts.
  delete process.env.SNAP
  keepCachesLocal()
}

/** A Windows network copies the roaming folder at each sign-in, so only the players' data belongs there. */
function keepCachesLocal(): void {
  const local = process.env.LOCALAPPDATA
  if (process.platform !== 'win32' || !local || app.commandLine.hasSwitch(FOLDER_SWITCH)) return
  const folder = join(local, app.name)
  mkdirSync(folder, { recursive: true })
  app.setPath('sessionData', folder)
}
