import { spawn } from 'node:child_process'
import { EventEmitter, once } from 'node:events'
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs'
import { createServer, type AddressInfo, type Socket } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { PoolOptions, PoolWorker } from 'vitest/node'
import { openChannel } from './channel.js'
import { WINDOWS_NODE } from './setup.js'

/** Vitest's compiler stays on Linux, since its Windows build needs a newer Wine. Only the tests run on Windows' Node. */
export class WineWorker extends EventEmitter implements PoolWorker {
  readonly name = 'wine'
  #socket: Socket | undefined
  #send: ((message: unknown) => void) | undefined
  #ended: Promise<unknown> | undefined

  constructor(private readonly options: PoolOptions) {
    super()
  }

  async start(): Promise<void> {
    const server = createServer().listen(0, '127.0.0.1')
    await once(server, 'listening')
    this.#ended = this.#runNode((server.address() as AddressInfo).port)
    const [socket] = await Promise.race([
      once(server, 'connection') as Promise<[Socket]>,
      this.#ended.then(() => Promise.reject(new Error('Node did not start under Wine.'))),
    ]).finally(() => server.close())
    this.#socket = socket
    this.#send = openChannel(socket, (message) => this.emit('message', message))
  }

  send(message: unknown): void {
    this.#send?.(message)
  }

  deserialize(message: unknown): unknown {
    return message
  }

  async stop(): Promise<void> {
    this.#socket?.end()
    await this.#ended
  }

  async #runNode(port: number): Promise<void> {
    const { env, project } = this.options
    const folder = mkdtempSync(join(tmpdir(), 'hilo-wine-'))
    const log = join(folder, 'output.txt')
    const output = openSync(log, 'w')
    const args = [WINDOWS_NODE, 'scripts/windows/worker.js', String(port), project.config.root]
    const [code] = await once(spawn('wine', args, { env, stdio: ['ignore', output, output] }), 'exit')
    closeSync(output)
    if (code !== 0) console.error(readFileSync(log, 'utf8'))
    rmSync(folder, { recursive: true })
    this.emit('exit', code)
  }
}
