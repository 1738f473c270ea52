import Store from 'electron-store'
import { accessSync, constants, existsSync } from 'node:fs'
import { basename, dirname } from 'node:path'

/**
 * One electron-store file, read and written atomically as text. Parsing is left to the caller,
 * because electron-store would throw on a cut file and silently replace `null` or `[]`.
 */
export class TextStore {
  #store: Store<{ text?: string }> | undefined

  constructor(readonly path: string) {}

  read(): string | undefined {
    let text: string | undefined
    // A store reads its file as it opens, and would read it again if asked.
    if (existsSync(this.path)) this.#store = this.#open((found) => (text = found))
    return text
  }

  write(text: string): void {
    const store = (this.#store ??= this.#open())
    // electron-store would spend a second retrying a read-only folder, with the window frozen.
    if (existsSync(dirname(this.path))) accessSync(dirname(this.path), constants.W_OK)
    store.store = { text }
  }

  #open(onRead?: (text: string) => void): Store<{ text?: string }> {
    return new Store<{ text?: string }>({
      cwd: dirname(this.path),
      name: basename(this.path, '.json'),
      deserialize(text) {
        onRead?.(text)
        return { text }
      },
      serialize: ({ text }) => text ?? '',
    })
  }
}
