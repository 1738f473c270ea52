// The entry point of the npm scripts. It runs before anything is installed, so it imports only Node itself.
import { hasDisplay, withDisplay } from './setup/display.js'
import { launchFlags } from './setup/electron.js'
import { setUp } from './setup/index.js'
import { Failure, isInstalled, npm, run, say, tool } from './terminal.js'

const [taskName = '', ...args] = process.argv.slice(2)

function requireDisplay() {
  if (!hasDisplay())
    throw new Failure('HiLo needs a display, but neither DISPLAY nor WAYLAND_DISPLAY is set.')
}

function build() {
  say('Building.')
  run(tool('electron-vite', 'build', '--logLevel', 'warn'))
}

/** @param {string[]} command */
function driveBuiltApp(...command) {
  setUp({ opensWindow: true })
  build()
  run(withDisplay(tool(...command, ...args)))
}

/** @param {import('./setup/electron.js').Electron} electron */
async function buildInstallers(electron) {
  // Loaded only now, because it imports what set-up installs.
  const packaging = await import('./package/index.js')
  await packaging.buildInstallers(electron)
}

/** @type {Record<string, () => void | Promise<void>>} */
const tasks = {
  start() {
    requireDisplay()
    const electron = setUp({ opensWindow: true })
    build()
    run([electron.executable, '.', ...launchFlags(electron), ...args])
  },
  dev() {
    requireDisplay()
    const electron = setUp({ opensWindow: true })
    run(tool('electron-vite', 'dev', '--watch', '--', ...launchFlags(electron), ...args))
  },
  test() {
    setUp({ opensWindow: true })
    for (const check of ['format:check', 'lint', 'typecheck']) run(npm('run', check))
    run(tool('vitest', 'run'))
    build()
    run(withDisplay(tool('playwright', 'test')))
  },
  'test:unit'() {
    setUp({ opensWindow: false })
    run(tool('vitest', 'run', ...args))
  },
  'test:e2e': () => driveBuiltApp('playwright', 'test'),
  bench: () => driveBuiltApp('tsx', 'bench/index.ts'),
  screenshots: () => driveBuiltApp('tsx', 'scripts/screenshots.ts'),
  package: () => buildInstallers(setUp({ opensWindow: false })),
  async 'test:package'() {
    if (!isInstalled('dpkg-deb'))
      throw new Failure('This test installs the .deb, so it needs Debian or Ubuntu.')
    await buildInstallers(setUp({ opensWindow: true }))
    run(
      withDisplay(
        tool('playwright', 'test', '--config', 'scripts/package', '--reporter', 'list', 'deb.spec', ...args),
      ),
    )
  },
}

try {
  const task = tasks[taskName]
  if (!task) throw new Failure(`Usage: node scripts/run.js ${Object.keys(tasks).join('|')} [arguments]`)
  await task()
} catch (error) {
  if (!(error instanceof Failure)) throw error
  console.error(`[hilo] ${error.message}`)
  process.exitCode = 1
}
