import type { Readable, Writable } from 'node:stream'

interface Reply {
  id?: number
  result?: unknown
  error?: { message: string }
}

/** The DevTools protocol over Chromium's debugging pipe. Playwright would add its own work to every figure. */
export class DevTools {
  #lastId = 0
  #waiting = new Map<number | undefined, (reply: Reply) => void>()

  constructor(
    private readonly input: Writable,
    private readonly output: Readable,
  ) {
    // The pipes are reset when the app ends. Any question still open then fails.
    for (const pipe of [input, output]) pipe.on('error', () => {})
    output.on('close', () =>
      this.#waiting.forEach((answer) => answer({ error: { message: 'The app ended' } })),
    )
    let unfinished = ''
    output.setEncoding('utf8').on('data', (chunk: string) => {
      const messages = (unfinished + chunk).split('\0')
      unfinished = messages.pop() ?? ''
      for (const message of messages) {
        const reply: Reply = JSON.parse(message)
        this.#waiting.get(reply.id)?.(reply)
        this.#waiting.delete(reply.id)
      }
    })
  }

  async send<Result>(method: string, params: object = {}, sessionId?: string): Promise<Result> {
    if (this.output.closed) throw new Error(`${method}: The app ended`)
    const id = ++this.#lastId
    this.input.write(`${JSON.stringify({ id, method, params, sessionId })}\0`)
    const { result, error } = await new Promise<Reply>((resolve) => this.#waiting.set(id, resolve))
    if (error) throw new Error(`${method}: ${error.message}`)
    return result as Result
  }
}
