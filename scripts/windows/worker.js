// Runs on Windows' Node, where Linux's files are on drive Z.
import { EventEmitter } from 'node:events'
import { connect } from 'node:net'
import { deserialize, serialize } from 'node:v8'
import { init, runBaseTests, setupEnvironment } from 'vitest/worker'
import { openChannel } from './channel.js'

const [port, root = ''] = process.argv.slice(2)

/** @param {string} text */
const toWindows = (text) => text.replaceAll(root, `Z:${root}`).replaceAll('file://Z:', 'file:///Z:')
/** @param {string} text */
const toLinux = (text) => text.replaceAll('file:///Z:', 'file://Z:').replaceAll(`Z:${root}`, root)

/**
 * Changes every text in a message, in place. A message can hold circles.
 * @param {unknown} value
 * @param {(text: string) => string} change
 * @returns {unknown}
 */
function translate(value, change, seen = new Set()) {
  if (typeof value === 'string') return change(value)
  if (typeof value !== 'object' || value === null || seen.has(value)) return value
  seen.add(value)
  for (const [key, part] of Object.entries(value)) Reflect.set(value, key, translate(part, change, seen))
  return value
}

// Vitest replaces `process.exit` while tests run.
const { exit } = process
const messages = new EventEmitter()
const socket = connect(Number(port), '127.0.0.1').on('end', () => exit(0))
const send = openChannel(socket, (message) => messages.emit('message', translate(message, toWindows)))

init({
  post: (message) => send(translate(deserialize(serialize(message)), toLinux)),
  on: (listener) => messages.on('message', listener),
  off: (listener) => messages.off('message', listener),
  runTests: (state, traces) => runBaseTests('run', state, traces),
  collectTests: (state, traces) => runBaseTests('collect', state, traces),
  setup: setupEnvironment,
})
