import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { install } from '../setup/libraries.js'
import { Failure, isInstalled, run, say } from '../terminal.js'

const FOLDER = resolve('.cache/windows')

export const WINDOWS_NODE = join(FOLDER, 'node/node.exe')

const WINE_SETTINGS = {
  WINEPREFIX: join(FOLDER, 'wine'),
  WINEDEBUG: '-all',
  // Wine would offer to download its .NET and its browser, and would add entries to the desktop's menu.
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
}

export function ensureWindowsNode() {
  if (process.platform !== 'linux' || process.arch !== 'x64')
    throw new Failure('This test runs Wine, on x86-64 Linux. On Windows itself, run: npm test')
  if (!isInstalled('wine')) install({ missing: ['Wine'], packages: ['wine', 'wine64'] })
  if (!existsSync(WINDOWS_NODE)) fetchNode()

  Object.assign(process.env, WINE_SETTINGS)
  // Node refuses to start on Windows 7, which Wine 8 claims to be.
  run(['wine', 'winecfg', '/v', 'win10'])
}

function fetchNode() {
  if (!isInstalled('micromamba'))
    throw new Failure(`Missing: Node 22 for Windows. Install micromamba, or put node.exe at ${WINDOWS_NODE}.`)
  say('Fetching Node 22 for Windows from conda-forge.')
  const scratch = join(FOLDER, 'partial')
  const prefix = join(scratch, 'environment')
  rmSync(scratch, { recursive: true, force: true })
  mkdirSync(scratch, { recursive: true })
  const source = ['--override-channels', '--channel', 'conda-forge', '--platform', 'win-64', 'nodejs=22']
  run(['micromamba', 'create', '--yes', '--quiet', '--root-prefix', scratch, '--prefix', prefix, ...source])
  mkdirSync(dirname(WINDOWS_NODE), { recursive: true })
  renameSync(join(prefix, 'node.exe'), WINDOWS_NODE)
  rmSync(scratch, { recursive: true })
}
