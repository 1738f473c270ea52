/** Turns what a teacher opens, drops or pastes into texts that may hold hand-ins. Past a limit, each throws. */
import { readdir, readFile, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { MAX_HAND_IN_BYTES } from '../../../shared/class-limits'
import { findFiles, kindOf } from '../../../shared/hand-in-files'
import type { DroppedFile, FileOrFolder, FoundFile } from '../../../shared/hand-in-files'
import { filesInZip, openEmail, textOfDocument, textOfFile, textOfSpreadsheet } from './containers'
import { PastLimit, ReadBudget } from './limits'

/** A file is named with the folders and containers that it was found in. Pasted text has no name. */
export type Delivery =
  { file: string | null; text: string } | { file: string; kind: 'skipped' | 'unreadable' }

/** A zip can be made to hold itself. */
const MAX_DEPTH = 8
const TEXT_READERS = { text: textOfFile, document: textOfDocument, spreadsheet: textOfSpreadsheet }

export function readPasted(text: string): Delivery[] {
  if (text.length > MAX_HAND_IN_BYTES) throw new PastLimit('too-large')
  return [{ file: null, text }]
}

export async function readPaths(paths: readonly string[]): Promise<Delivery[]> {
  const files = await findFiles(paths.map(onDisk))
  if ('refusal' in files) throw new PastLimit(files.refusal)
  return readFiles(files)
}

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

export async function readFiles(files: readonly (FoundFile | DroppedFile)[]): Promise<Delivery[]> {
  const budget = new ReadBudget()
  for (const { name, content } of files)
    if (typeof content !== 'string')
      budget.admit(name, 'size' in content ? content.size : content.length, false)
  return readEach(files, '', budget, 0)
}

async function readEach(
  files: readonly (FoundFile | DroppedFile)[],
  folder: string,
  budget: ReadBudget,
  depth: number,
): Promise<Delivery[]> {
  const parts: Delivery[][] = []
  for (const { name, content } of files) {
    const file = folder + name
    try {
      if (typeof content === 'string') parts.push([{ file, kind: content }])
      else parts.push(await unpack(file, 'bytes' in content ? await content.bytes() : content, budget, depth))
    } catch (error) {
      if (error instanceof PastLimit) throw error
      parts.push([{ file, kind: 'unreadable' }])
    }
  }
  return parts.flat()
}

async function unpack(
  file: string,
  bytes: Uint8Array,
  budget: ReadBudget,
  depth: number,
): Promise<Delivery[]> {
  const kind = kindOf(file)
  if (kind === null || depth > MAX_DEPTH) return [{ file, kind: kind ? 'unreadable' : 'skipped' }]
  if (kind === 'zip') {
    const files = await filesInZip(bytes, budget)
    return files.length > 0 ? readEach(files, `${file}/`, budget, depth + 1) : [{ file, text: '' }]
  }
  if (kind !== 'email') return [{ file, text: await TEXT_READERS[kind](bytes, budget) }]

  // As one text, “see attached” is not reported as a file with no hand-in.
  const { text, attachments } = await openEmail(bytes, budget)
  const attached = await readEach(attachments, `${file}/`, budget, depth + 1)
  const texts = [text, ...attached.flatMap((each) => ('text' in each ? each.text : []))]
  return [{ file, text: texts.join('\n\n') }, ...attached.filter((each) => 'kind' in each)]
}
