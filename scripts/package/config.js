import { flipFuses, FuseVersion } from '@electron/fuses'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readTranslations } from '../messages/files.js'
import { checkAsar } from './asar.js'
import { translatedLines } from './desktop-entry.js'
import { FUSES } from './fuses.js'
import { signsForMac } from './mac.js'
import { withShortcutFlags } from './msi.js'

/** @import { AfterPackContext, Configuration } from 'electron-builder' */
/** @import { Electron } from '../setup/electron.js' */

export const LICENSES_FILE = 'licenses.md'

/** @param {AfterPackContext} context */
function executableIn({ electronPlatformName, packager: { appInfo } }) {
  if (electronPlatformName === 'linux') return appInfo.name
  return `${appInfo.productFilename}.${electronPlatformName === 'win32' ? 'exe' : 'app'}`
}

/** @param {AfterPackContext} context */
async function afterPack(context) {
  const resources = context.packager.getResourcesDir(context.appOutDir)
  // electron-builder removes Electron's demo app only from a copy that it downloaded itself.
  rmSync(join(resources, 'default_app.asar'), { force: true })
  checkAsar(join(resources, 'app.asar'))
  // electron-builder has an older copy of this library, which passes over the newest fuses in silence.
  await flipFuses(join(context.appOutDir, executableIn(context)), {
    version: FuseVersion.V1,
    resetAdHocDarwinSignature: context.electronPlatformName === 'darwin',
    ...FUSES,
  })
}

/**
 * @param {Electron} electron
 * @param {NodeJS.ProcessEnv} env
 * @returns {Configuration}
 */
export function builderConfig({ source, folder, version }, env = process.env) {
  return {
    appId: 'local.hilo',
    artifactName: '${productName}-${version}-${arch}.${ext}',
    directories: { buildResources: 'resources' },
    electronVersion: version,
    electronDist: source === 'official' ? undefined : folder,
    // A bare code keeps its regions too, such as es-419 and zh-CN.
    electronLanguages: ['en-US', ...readTranslations().map(({ code }) => code)],
    files: ['out/**', 'resources/icon-small.png'],
    // GTK reads the About box's icon itself, and cannot look inside an asar.
    asarUnpack: ['resources/icon-small.png'],
    extraResources: [
      { from: 'LICENSE', to: 'licenses/LICENSE' },
      // The bundler lists only what scripts import, and the font comes in through a style sheet.
      { from: 'node_modules/@fontsource-variable/nunito/LICENSE', to: 'licenses/Nunito.txt' },
      { from: 'out', to: 'licenses', filter: [`*/${LICENSES_FILE}`] },
    ],
    npmRebuild: false,
    publish: null,
    afterPack,
    win: { target: ['nsis', 'msi', 'zip'] },
    // A one-click installer ignores /allusers, and pupils may rarely start a program from their own profile.
    nsis: { oneClick: false, include: 'resources/installer.nsh' },
    msi: { perMachine: true, runAfterFinish: false },
    msiProjectCreated: (file) => writeFileSync(file, withShortcutFlags(readFileSync(file, 'utf8'))),
    mac: {
      target: ['dmg', 'pkg'],
      category: 'public.app-category.puzzle-games',
      // Left to itself, electron-builder would sign with any certificate that it finds in the keychain.
      identity: signsForMac(env) ? undefined : null,
    },
    // A relocatable package replaces any copy of the app that it finds, wherever that is.
    pkg: { isRelocatable: false },
    linux: {
      target: 'dir',
      category: 'Game;LogicGame',
      syncDesktopName: true,
      desktop: { entry: translatedLines() },
    },
    // The default is --no-sandbox. The launcher still adds that where user namespaces are denied.
    appImage: { executableArgs: [] },
  }
}
