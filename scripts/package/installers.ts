/** Each installer but the .deb, with the commands that docs/schools.md gives for it. */
import { execFileSync } from 'node:child_process'
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'

export interface Installer {
  name: string
  file: string
  /** Where the program is once it is installed. */
  program: string
  install: (file: string) => void
  remove: (file: string) => void
}

const { version } = JSON.parse(readFileSync('package.json', 'utf8'))
const { ProgramFiles = '', LOCALAPPDATA = '', SystemRoot = '' } = process.env
const UNPACKED = join(tmpdir(), 'hilo-unpacked')
export const UPDATER_CACHE = join(LOCALAPPDATA, 'hilo-updater')

const built = (extension: string, arch: string = process.arch): string =>
  resolve(`dist/HiLo-${version}-${arch}.${extension}`)
const run = (program: string, ...args: string[]): void =>
  void execFileSync(program, args, { stdio: 'inherit' })
const removeUnpacked = (): void => rmSync(UNPACKED, { recursive: true, maxRetries: 5 })

function setupProgram(scope: string, folder: string): Installer {
  const program = join(folder, 'HiLo/HiLo.exe')
  return {
    name: `.exe with ${scope}`,
    file: built('exe'),
    program,
    install: (file) => run(file, '/S', scope),
    remove: () => run(join(dirname(program), 'Uninstall HiLo.exe'), '/S', scope),
  }
}

export const INSTALLERS: Partial<Record<NodeJS.Platform, Installer[]>> = {
  win32: [
    {
      name: '.msi',
      file: built('msi'),
      program: join(ProgramFiles, 'HiLo/HiLo.exe'),
      install: (file) => run('msiexec', '/i', file, '/qn'),
      remove: (file) => run('msiexec', '/x', file, '/qn'),
    },
    setupProgram('/currentuser', join(LOCALAPPDATA, 'Programs')),
    {
      name: '.zip',
      file: built('zip'),
      program: join(UNPACKED, 'HiLo.exe'),
      install(file) {
        mkdirSync(UNPACKED, { recursive: true })
        // Git's tar, which may come first in the path, reads no zip.
        run(join(SystemRoot, 'System32/tar.exe'), '-xf', file, '-C', UNPACKED)
      },
      remove: removeUnpacked,
    },
    // Not straight after the other .exe, whose uninstaller goes on after it has returned.
    setupProgram('/allusers', ProgramFiles),
  ],
  darwin: [
    {
      name: '.pkg',
      file: built('pkg'),
      program: '/Applications/HiLo.app/Contents/MacOS/HiLo',
      install: (file) => run('sudo', 'installer', '-pkg', file, '-target', '/'),
      remove() {
        run('sudo', 'rm', '-r', '/Applications/HiLo.app')
        run('sudo', 'pkgutil', '--forget', 'local.hilo')
      },
    },
    {
      name: '.dmg',
      file: built('dmg'),
      program: join(UNPACKED, 'HiLo.app/Contents/MacOS/HiLo'),
      install(file) {
        const volume = join(UNPACKED, 'volume')
        mkdirSync(volume, { recursive: true })
        run('hdiutil', 'attach', file, '-nobrowse', '-mountpoint', volume)
        run('ditto', join(volume, 'HiLo.app'), join(UNPACKED, 'HiLo.app'))
        run('hdiutil', 'detach', volume, '-force')
      },
      remove: removeUnpacked,
    },
  ],
  linux: [
    {
      name: '.AppImage',
      file: built('AppImage', process.arch === 'x64' ? 'x86_64' : process.arch),
      program: join(UNPACKED, 'HiLo.AppImage'),
      install(file) {
        mkdirSync(UNPACKED, { recursive: true })
        copyFileSync(file, join(UNPACKED, 'HiLo.AppImage'))
        chmodSync(join(UNPACKED, 'HiLo.AppImage'), 0o755)
      },
      remove: removeUnpacked,
    },
  ],
}
