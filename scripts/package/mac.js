import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'

/**
 * Whether a certificate has been named.
 * @param {NodeJS.ProcessEnv} env
 */
export function signsForMac(env) {
  return Boolean(env.CSC_LINK || env.CSC_NAME)
}

/**
 * `identity: null` covers only the app. The .pkg would still be signed with any certificate in the keychain.
 * @param {NodeJS.ProcessEnv} env
 */
export function keepKeychainUnused(env) {
  if (!signsForMac(env)) env.CSC_IDENTITY_AUTO_DISCOVERY = 'false'
}

/**
 * Packs in a temporary folder and copies the installers out of it.
 * For macOS, electron-builder refuses an output folder with ', & or $ anywhere in its path.
 * @param {string} destination
 * @param {(output: string) => Promise<string[]>} pack Returns the paths of the installers.
 */
export async function packInTemporaryFolder(destination, pack) {
  const output = mkdtempSync(join(tmpdir(), 'hilo-mac-'))
  try {
    mkdirSync(destination, { recursive: true })
    for (const file of await pack(output)) copyFileSync(file, join(destination, basename(file)))
  } finally {
    rmSync(output, { recursive: true })
  }
}
