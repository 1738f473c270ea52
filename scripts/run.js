// The entry point of the npm scripts. It runs before anything is installed, so it imports only Node itself.
import { hasDisplay, withDisplay } from './setup/display.js'
import { launchFlags } from './setup/electron.js'
import { ensureFonts } from './setup/fonts.js'
import { setUp } from './setup/index.js'
import { Failure, isInstalled, isRoot, npm, run, runSideBySide, say, tool } from './terminal.js'
import { ensureWindowsNode } from './windows/setup.js'

const [taskName = '', ...args] = process.argv.slice(2)

const BUILD = tool('electron-vite', 'build', '--logLevel', 'warn')

function requireDisplay() {
  if (!hasDisplay())
    throw new Failure('HiLo needs a display, but neither DISPLAY nor WAYLAND_DISPLAY is set.')
}

function build() {
  say('Building.')
  run(BUILD)
}

function setUpToDriveApp() {
  setUp({ opensWindow: true })
  ensureFonts()
}

/** @param {string} script */
function driveBuiltApp(script) {
  setUpToDriveApp()
  build()
  run(withDisplay(tool('tsx', script, ...args)))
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
  async test() {
    setUpToDriveApp()
    say('Checking and building.')
    await runSideBySide({
      'The unit tests': tool('vitest', 'run'),
      'The type check': npm('run', 'typecheck'),
      'The lint': npm('run', 'lint'),
      'The format check': npm('run', 'format:check'),
      'The build': BUILD,
    })
    // Windows on one display would share its focus and its clipboard. With none, each worker starts its own.
    run(tool('playwright', 'test', `--workers=${hasDisplay() ? 1 : 2}`))
  },
  'test:unit'() {
    setUp({ opensWindow: false })
    run(tool('vitest', 'run', ...args))
  },
  'test:e2e'() {
    setUpToDriveApp()
    build()
    run(tool('playwright', 'test', ...args))
  },
  'test:screen-reader'() {
    if (isRoot) throw new Failure('Orca does not run as root.')
    const missing = ['orca', 'xdotool', 'openbox', 'xvfb-run'].filter((program) => !isInstalled(program))
    if (missing.length > 0) throw new Failure(`This test needs: ${missing.join(', ')}.`)
    setUpToDriveApp()
    build()
    const test = tool('playwright', 'test', '--config', 'scripts/screen-reader', ...args)
    run(['xvfb-run', '--auto-servernum', 'dbus-run-session', '--', ...test])
  },
  'test:windows'() {
    setUp({ opensWindow: false })
    ensureWindowsNode()
    run(tool('vitest', 'run', '--config', 'scripts/windows/vitest.config.ts', ...args))
  },
  bench: () => driveBuiltApp('bench/index.ts'),
  screenshots: () => driveBuiltApp('scripts/screenshots.ts'),
  package: () => buildInstallers(setUp({ opensWindow: false })),
  async 'test:package'() {
    if (process.platform === 'linux' && !isInstalled('dpkg-deb'))
      throw new Failure('On Linux this test installs the .deb, so it needs Debian or Ubuntu.')
    await buildInstallers(setUp({ opensWindow: true }))
    run(withDisplay(tool('playwright', 'test', '--config', 'scripts/package', ...args)))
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
