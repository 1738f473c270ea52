// Node under Wine cannot open a pipe that Linux made, so Vitest and its worker talk over a local socket.
import { createInterface } from 'node:readline'
import { deserialize, serialize } from 'node:v8'

/**
 * @param {import('node:net').Socket} socket
 * @param {(message: unknown) => void} receive
 * @returns {(message: unknown) => void} Sends a message.
 */
export function openChannel(socket, receive) {
  socket.setNoDelay()
  createInterface({ input: socket }).on('line', (line) => receive(deserialize(Buffer.from(line, 'base64'))))
  return (message) => void socket.write(`${serialize(message).toString('base64')}\n`)
}
