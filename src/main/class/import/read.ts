/** Turns what a teacher opens, drops or pastes into texts that may hold hand-ins. */
import { readdir, readFile, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { MAX_HAND_IN_BYTES } from '../../../shared/class-limits'
import {
  findFiles,
  kindOf,
  type DroppedFile,
  type Excess,
  type FileOrFolder,
  type FoundFile,
} from '../../../shared/hand-in-files'
import { ReadBudget, PastLimit } from './limits'
import {
  filesInZip,
  openEmail,
  textOfFile,
  textOfDocument,
  textOfSpreadsheet,
  type InnerFile,
} from './containers'

/** A file is named with the folders and containers that it was found in. */
export interface Delivered {
  /** Pasted text has no name. */
  texts: { name: string | null; text: string }[]
  /** Those that cannot hold a hand-in, such as photos. */
  skipped: string[]
  unreadable: string[]
}

/** A zip can be made to hold itself. */
const MAX_DEPTH = 8

export function readPasted(text: string): Delivered | Excess {
  return text.length > MAX_HAND_IN_BYTES ? { refusal: 'too-large' } : only({ texts: [{ name: null, text }] })
}

export async function readPaths(paths: readonly string[]): Promise<Delivered | Excess> {
  const files = await findFiles(paths.map(onDisk))
  return 'refusal' in files ? files : readFiles(files)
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

export function readDropped(files: readonly DroppedFile[]): Promise<Delivered | Excess> {
  return readFiles(
    files.map(({ name, content }) => ({
      name,
      content: typeof content === 'string' ? content : { size: content.length, bytes: async () => content },
    })),
  )
}

export async function readFiles(files: readonly FoundFile[]): Promise<Delivered | Excess> {
  const budget = new ReadBudget()
  const parts: Delivered[] = []
  try {
    for (const file of files) parts.push(await readFound(file, budget))
  } catch (error) {
    if (error instanceof PastLimit) return { refusal: error.refusal }
    throw error
  }
  return together(parts)
}

export function only(part: Partial<Delivered>): Delivered {
  return { texts: [], skipped: [], unreadable: [], ...part }
}

export function together(parts: readonly Delivered[]): Delivered {
  return {
    texts: parts.flatMap(({ texts }) => texts),
    skipped: parts.flatMap(({ skipped }) => skipped),
    unreadable: parts.flatMap(({ unreadable }) => unreadable),
  }
}

/** Whether a reading has news of a file, or of what is inside it. */
export function tellsOf({ texts, skipped, unreadable }: Delivered, file: string): boolean {
  const names = [...texts.map(({ name }) => name), ...skipped, ...unreadable]
  return names.some((name) => name === file || name?.startsWith(`${file}/`))
}

async function readFound({ name, content }: FoundFile, budget: ReadBudget): Promise<Delivered> {
  if (typeof content === 'string') return only({ [content]: [name] })
  const kind = kindOf(name)
  if (kind === null) return only({ skipped: [name] })
  budget.spendOnFile(kind, content.size)
  const bytes = await content.bytes().catch(() => null)
  return bytes ? unpack({ name, bytes }, budget, 0) : only({ unreadable: [name] })
}

async function unpack({ name, bytes }: InnerFile, budget: ReadBudget, depth: number): Promise<Delivered> {
  const kind = kindOf(name)
  if (bytes === null || kind === null) return only({ skipped: [name] })
  if (depth > MAX_DEPTH) return only({ unreadable: [name] })

  const asText = (text: string): Delivered => only({ texts: [{ name, text }] })
  async function unpackAll(files: InnerFile[]): Promise<Delivered> {
    const parts: Delivered[] = []
    for (const file of files) {
      parts.push(await unpack({ ...file, name: `${name}/${file.name}` }, budget, depth + 1))
    }
    return together(parts)
  }

  try {
    switch (kind) {
      case 'text':
        return asText(await textOfFile(bytes))
      case 'document':
        return asText(await textOfDocument(bytes, budget))
      case 'spreadsheet':
        return asText(await textOfSpreadsheet(bytes, budget))
      case 'zip': {
        const files = await filesInZip(bytes, budget)
        return files.length === 0 ? asText('') : await unpackAll(files)
      }
      case 'email': {
        // As one text, "see attached" is not reported as a file with no hand-in.
        const { text, attachments } = await openEmail(bytes, budget)
        const attached = await unpackAll(attachments)
        const whole = [text, ...attached.texts.map((each) => each.text)].join('\n\n')
        return { ...attached, texts: [{ name, text: whole }] }
      }
    }
  } catch (error) {
    if (error instanceof PastLimit) throw error
    return only({ unreadable: [name] })
  }
}
