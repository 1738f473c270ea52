import { spawn, spawnSync } from 'node:child_process'
import { availableParallelism } from 'node:os'

/** @typedef {[program: string, ...args: string[]]} Command */

/** A failure whose message tells the user enough, so it is shown without a stack trace. */
export class Failure extends Error {}

export const isRoot = process.getuid?.() === 0

/** @param {string} message */
export function say(message) {
  console.log(`[hilo] ${message}`)
}

/**
 * Runs a command in this terminal, and fails if it does.
 * @param {Command} command
 */
export function run([program, ...args]) {
  const { error, status, signal } = spawnSync(program, args, { stdio: 'inherit' })
  if (status === 0) return
  const reason = error?.message ?? signal ?? `exit code ${status}`
  throw new Failure(`Failed (${reason}): ${[program, ...args].join(' ')}`)
}

/**
 * Runs commands with one on each core, and fails if any does. Each one's output is printed whole as it ends.
 * @param {Record<string, Command>} commands By name. The longest should come first.
 */
export async function runSideBySide(commands) {
  const waiting = Object.entries(commands)
  /** @type {string[]} */
  const failed = []
  async function work() {
    for (let next; (next = waiting.shift());) {
      const [name, command] = next
      const start = Date.now()
      const { passed, output } = await collect(command)
      process.stdout.write(output)
      say(`${name} ${passed ? 'passed' : 'failed'} in ${Math.round((Date.now() - start) / 1000)} s.`)
      if (!passed) failed.push(name)
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work))
  if (failed.length > 0) throw new Failure(`Failed: ${failed.join(', ')}.`)
}

/**
 * @param {Command} command
 * @returns {Promise<{ passed: boolean, output: string }>}
 */
function collect([program, ...args]) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'] })
  let output = ''
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text))
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (status) => resolve({ passed: status === 0, output }))
  })
}

/**
 * What a command prints, or undefined when the program is not installed.
 * @param {Command} command
 */
export function outputOf([program, ...args]) {
  const { error, stdout } = spawnSync(program, args, { encoding: 'utf8' })
  return error ? undefined : stdout
}

/** @param {string} program */
export function isInstalled(program) {
  return outputOf([program, '--help']) !== undefined
}

/**
 * On Windows `npm` is a batch file, which only a shell can start, and a shell would mangle the arguments.
 * @param {string[]} args
 * @returns {Command}
 */
export function npm(...args) {
  const npmScript = process.env.npm_execpath
  return process.platform === 'win32' && npmScript ? [process.execPath, npmScript, ...args] : ['npm', ...args]
}

/**
 * A program from node_modules, never one fetched on the spot.
 * @param {string[]} args
 */
export function tool(...args) {
  return npm('exec', '--no', '--', ...args)
}
