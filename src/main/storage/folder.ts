import { accessSync, constants, lstatSync, mkdirSync, opendirSync, readdirSync } from 'node:fs'
import { dirname, resolve } from 'node:path'

/** The data folder. It tells a file that is not there from one that cannot be reached, and throws for the second. */
export class Folder {
  /** A folder that was there and is gone has not been emptied: it is out of reach. */
  #seen = new Set<string>()

  constructor(readonly path: string) {}

  pathOf(file: string): string {
    return resolve(this.path, file)
  }

  has(file: string): boolean {
    return this.#exists(this.pathOf(file))
  }

  /** The names in a subfolder, or none if it is not there. */
  list(subfolder: string): string[] {
    return this.has(subfolder) ? readdirSync(this.pathOf(subfolder)) : []
  }

  /** The path of a file that is about to be written, once its folder is there and writable. */
  prepare(file: string): string {
    const path = this.pathOf(file)
    if (!this.has(file)) mkdirSync(dirname(path), { recursive: true })
    this.#seen.add(dirname(path))
    // A refused rename would spend a second retrying a read-only folder, with the window frozen.
    accessSync(dirname(path), constants.W_OK)
    return path
  }

  #exists(path: string): boolean {
    const parent = dirname(path)
    const isThere = lstatSync(path, { throwIfNoEntry: false }) !== undefined
    if (isThere) this.#seen.add(parent)
    else if (parent === path || this.#seen.has(parent) || this.#exists(parent))
      opendirSync(parent).closeSync()
    return isThere
  }
}
