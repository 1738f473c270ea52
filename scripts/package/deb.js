// electron-builder's own .deb target has to download its tools. dpkg-deb is on every Debian system.
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { FONT_PACKAGES } from '../setup/fonts.js'
import { LIBRARY_PACKAGES } from '../setup/libraries.js'
import { outputOf, run } from '../terminal.js'
import { desktopEntry } from './desktop-entry.js'

const { version, author, description } = JSON.parse(readFileSync('package.json', 'utf8'))
const architecture = process.arch === 'x64' ? 'amd64' : process.arch

export const DEB_FILE = `dist/hilo_${version}_${architecture}.deb`

/** @param {string} root */
function controlFile(root) {
  const kibibytes = parseInt(outputOf(['du', '--summarize', '--apparent-size', '-k', root]) ?? '')
  return `Package: hilo
Version: ${version}
Architecture: ${architecture}
Maintainer: ${author}
Installed-Size: ${kibibytes}
Depends: ${[...LIBRARY_PACKAGES, ...Object.values(FONT_PACKAGES)].join(', ')}
Section: games
Priority: optional
Description: ${description}
 HiLo, Higher/Lower and Hot/Cold in one offline desktop app.
`
}

/**
 * @param {string} root
 * @param {string} appFolder
 */
function layOut(root, appFolder) {
  const sources = {
    'usr/lib/hilo': appFolder,
    'usr/share/doc/hilo/copyright': 'LICENSE',
    'usr/share/icons/hicolor/512x512/apps/hilo.png': 'resources/icon.png',
    'usr/share/icons/hicolor/scalable/apps/hilo.svg': 'resources/icon.svg',
  }
  for (const [path, source] of Object.entries(sources)) cpSync(source, join(root, path), { recursive: true })
  for (const folder of ['usr/bin', 'usr/share/applications', 'DEBIAN']) mkdirSync(join(root, folder))
  symlinkSync('../lib/hilo/hilo', join(root, 'usr/bin/hilo'))
  writeFileSync(join(root, 'usr/share/applications/hilo.desktop'), desktopEntry())
  writeFileSync(join(root, 'DEBIAN/control'), controlFile(root))

  // The builder's umask must not decide who can run the app.
  run(['chmod', '-R', 'u=rwX,go=rX', root])
  // The sandbox falls back on this helper where user namespaces are denied, as on Ubuntu 24.04.
  chmodSync(join(root, 'usr/lib/hilo/chrome-sandbox'), 0o4755)
}

/** @param {string} appFolder */
export function buildDeb(appFolder) {
  const root = mkdtempSync(join(tmpdir(), 'hilo-deb-'))
  try {
    layOut(root, appFolder)
    run(['dpkg-deb', '--root-owner-group', '-Zxz', '-z2', '--build', root, DEB_FILE])
  } finally {
    rmSync(root, { recursive: true })
  }
}
