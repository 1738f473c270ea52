import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { isRoot, say } from '../terminal.js'

const APPARMOR_SETTING = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns'
const SETUID = 0o4000

/**
 * Ubuntu 24.04 denies user namespaces to unknown programs, which leaves the sandbox only its setuid helper.
 * @param {string} electronFolder
 */
export function warnIfSandboxIsBlocked(electronFolder) {
  const isRestricted = existsSync(APPARMOR_SETTING) && readFileSync(APPARMOR_SETTING, 'utf8').trim() === '1'
  if (isRoot || !isRestricted) return
  const helper = join(electronFolder, 'chrome-sandbox')
  if (!existsSync(helper) || statSync(helper).mode & SETUID) return
  say(
    "AppArmor may block Electron's sandbox here. If no window opens, run:\n\n" +
      `  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"\n`,
  )
}
