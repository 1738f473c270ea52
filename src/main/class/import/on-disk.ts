import { readdir, readFile, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import type { FileOrFolder } from '../../../shared/hand-in-files'

export function onDisk(path: string): FileOrFolder {
  return {
    name: basename(path),
    async open() {
      const facts = await stat(path)
      if (facts.isDirectory()) return (await readdir(path)).map((name) => onDisk(join(path, name)))
      // Reading a pipe or a device might never end.
      if (!facts.isFile()) throw new Error('It is neither a file nor a folder')
      return { size: facts.size, bytes: () => readFile(path) }
    },
  }
}
