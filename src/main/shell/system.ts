import { app } from 'electron'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'

/** What particular systems need. Must run before the app is ready, and before anything is stored. */
export function adaptToSystem(): void {
  // electron-store gives up atomic writes where this is set, as it is for all that a Snap's terminal starts.
  delete process.env.SNAP
  keepCachesLocal()
}

/** A Windows network copies the roaming folder at each sign-in, so only the players' data belongs there. */
function keepCachesLocal(): void {
  const local = process.env.LOCALAPPDATA
  if (process.platform !== 'win32' || !local || app.commandLine.hasSwitch('user-data-dir')) return
  const folder = join(local, app.name)
  mkdirSync(folder, { recursive: true })
  app.setPath('sessionData', folder)
}
