import { expect } from '@playwright/test'
import { spawn, type ChildProcess } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

/** Orca has finished once it has been silent for this long. */
const SILENCE_MS = 1500

/** A real Orca with a silent voice and a home of its own. It needs a display and a session bus to itself. */
export class Orca {
  private readonly home = mkdtempSync(join(tmpdir(), 'hilo-orca-'))
  private readonly log = join(this.home, 'orca.log')
  private readonly programs: ChildProcess[] = []
  private phrasesHeard = 0

  async start(): Promise<void> {
    this.write('.libao', 'default_driver=null')
    this.write('.config/speech-dispatcher/speechd.conf', 'AudioOutputMethod "libao"')
    this.write('orca.log', '')
    // The log that --debug-file gives is buffered, so its last words would come late.
    this.write(
      '.local/share/orca/orca-customizations.py',
      `import orca.debug
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.debug.debugFile = open(${JSON.stringify(this.log)}, 'w', buffering=1)`,
    )
    this.run('openbox')
    this.run('/usr/libexec/at-spi-bus-launcher', '--launch-immediately')
    this.run('orca')
    await this.listen(['Screen reader on'])
  }

  /** Waits for some words and then for silence, and returns all that was said since the last time. */
  async listen(awaited: (string | RegExp)[]): Promise<string> {
    const speech = (): string => this.phrases().slice(this.phrasesHeard).join(' | ')
    for (const words of awaited) await expect.configure({ soft: true }).poll(speech).toMatch(words)
    let said: string
    do {
      said = speech()
      await sleep(SILENCE_MS)
    } while (said !== speech())
    this.phrasesHeard = this.phrases().length
    return said
  }

  stop(): void {
    // Each leads a process group, so that what it started ends with it.
    for (const { pid, exitCode } of this.programs) if (pid && exitCode === null) process.kill(-pid, 'SIGKILL')
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 })
  }

  private phrases(): string[] {
    const lines = readFileSync(this.log, 'utf8').matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=)/g)
    return [...lines].map(([, phrase = '']) => phrase.trim())
  }

  private write(path: string, text: string): void {
    const file = join(this.home, path)
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, `${text}\n`)
  }

  private run(program: string, ...args: string[]): void {
    const { PATH, DISPLAY, XAUTHORITY, DBUS_SESSION_BUS_ADDRESS } = process.env
    const session = { PATH, DISPLAY, XAUTHORITY, DBUS_SESSION_BUS_ADDRESS }
    const env = { ...session, HOME: this.home, XDG_RUNTIME_DIR: this.home, LANG: 'C.UTF-8' }
    this.programs.push(spawn(program, args, { env, stdio: 'ignore', detached: true }))
  }
}
