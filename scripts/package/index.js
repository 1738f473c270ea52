import { build as pack } from 'electron-builder'
import { build as bundle } from 'electron-vite'
import { isInstalled, say } from '../terminal.js'
import { LICENSES_FILE, builderConfig } from './config.js'
import { buildDeb } from './deb.js'
import { keepKeychainUnused, packInTemporaryFolder } from './mac.js'

/** @import { Electron } from '../setup/electron.js' */

const LINUX_APP = process.arch === 'x64' ? 'dist/linux-unpacked' : `dist/linux-${process.arch}-unpacked`

/** @param {Electron} electron */
async function tryAppImage(electron) {
  try {
    await pack({
      config: builderConfig(electron),
      linux: ['AppImage'],
      prepackaged: LINUX_APP,
      publish: 'never',
    })
  } catch (error) {
    say(`No AppImage was built. Its tools have to be downloaded. ${error}`)
  }
}

/** @param {Electron} electron */
async function packForMac(electron) {
  keepKeychainUnused(process.env)
  const config = builderConfig(electron)
  // electron-builder downloads the Electron of each architecture, but an unpacked one has only its own.
  const architectures = electron.source === 'official' ? [{ arm64: true }, { x64: true }] : [{}]
  // One at a time, because the packages of two architectures would share their scratch files.
  for (const architecture of architectures)
    await packInTemporaryFolder('dist', (output) =>
      pack({
        config: { ...config, directories: { ...config.directories, output } },
        ...architecture,
        publish: 'never',
      }),
    )
}

/** @param {Electron} electron */
export async function buildInstallers(electron) {
  say('Building.')
  await bundle({ logLevel: 'warn', build: { license: { fileName: LICENSES_FILE } } })
  if (process.platform === 'darwin') await packForMac(electron)
  else await pack({ config: builderConfig(electron), publish: 'never' })

  if (process.platform === 'linux') {
    if (isInstalled('dpkg-deb')) buildDeb(LINUX_APP)
    else say('No .deb was built, because dpkg-deb is not installed.')
    await tryAppImage(electron)
  }

  say('The results are in dist/.')
  if (electron.source === 'stand-in')
    say('They hold the stand-in Electron: use them for testing, not for release.')
}
