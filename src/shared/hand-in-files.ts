/** Finds the files that may hold hand-ins, among those that a teacher opens or drops. */
import { MAX_HAND_IN_BYTES, MAX_HAND_IN_FILES } from './class-limits'

/** A zip, a document or an email may be mostly photos, so it has more room than the text that comes out of it. */
export const MAX_PACKED_BYTES = 200 * 1024 * 1024

const EXTENSIONS = {
  text: ['txt', 'text', 'csv', 'tsv', 'md', 'log', 'json', 'rtf', 'html', 'htm', 'xml'],
  zip: ['zip'],
  document: ['docx', 'odt', 'ods'],
  spreadsheet: ['xlsx'],
  email: ['eml', 'mht'],
}
export const HAND_IN_EXTENSIONS = Object.values(EXTENSIONS).flat()

export type FileKind = keyof typeof EXTENSIONS
export type Excess = { refusal: 'too-large' | 'too-many-files' }

export interface UnreadFile {
  size: number
  bytes: () => Promise<Uint8Array>
}

export interface FileOrFolder {
  name: string
  /** Gives a file, or what a folder holds. */
  open: () => Promise<UnreadFile | FileOrFolder[]>
}

interface Named<Content> {
  /** With the folders that it was found in. */
  name: string
  content: Content | 'skipped' | 'unreadable'
}
export type FoundFile = Named<UnreadFile>
export type DroppedFile = Named<Uint8Array>

/** Null for a photo, a video and whatever else cannot hold a hand-in. A name with no extension is taken for text. */
export function kindOf(name: string): FileKind | null {
  const extension = /\.(\d?[a-z][a-z\d]*)$/.exec(name.toLowerCase())?.[1] ?? 'txt'
  const kinds = Object.keys(EXTENSIONS) as FileKind[]
  return kinds.find((kind) => EXTENSIONS[kind].includes(extension)) ?? null
}

/** What systems and Word leave in folders, and nobody handed in. */
export function isLitter(name: string): boolean {
  return /^(\.(?!\.?$)|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)/i.test(name)
}

/** Folders are searched to any depth, since school systems give each pupil one. No file is read. */
export async function findFiles(chosen: readonly FileOrFolder[]): Promise<FoundFile[] | Excess> {
  const files: FoundFile[] = []
  const seen = { folders: 0, files: 0, textBytes: 0 }
  const waiting = [...chosen]
  for (const { name, open } of waiting) {
    const opened = await open().catch(() => null)
    const kind = kindOf(name)
    if (Array.isArray(opened)) {
      seen.folders++
      // A folder that holds everything tells no file from another.
      const folder = waiting.length === 1 ? '' : `${name}/`
      for (const inside of opened) {
        if (!isLitter(inside.name)) waiting.push({ ...inside, name: folder + inside.name })
      }
    } else if (kind === null) {
      files.push({ name, content: 'skipped' })
    } else {
      seen.files++
      if (kind === 'text') seen.textBytes += opened?.size ?? 0
      files.push({ name, content: opened ?? 'unreadable' })
    }
    // Folders are counted too, or links that lead round in a circle would never end.
    if (seen.files > MAX_HAND_IN_FILES || seen.folders > 2 * MAX_HAND_IN_FILES) {
      return { refusal: 'too-many-files' }
    }
    if (seen.textBytes > MAX_HAND_IN_BYTES) return { refusal: 'too-large' }
  }
  return files
}

/** The window cannot name a dropped file's path, so it sends the bytes, all at once. */
export async function loadFiles(chosen: readonly FileOrFolder[]): Promise<DroppedFile[] | Excess> {
  const files = await findFiles(chosen)
  if ('refusal' in files) return files
  const size = files.reduce((sum, { content }) => sum + (typeof content === 'string' ? 0 : content.size), 0)
  if (size > MAX_PACKED_BYTES) return { refusal: 'too-large' }

  const loaded: DroppedFile[] = []
  for (const { name, content } of files) {
    if (typeof content === 'string') loaded.push({ name, content })
    else loaded.push({ name, content: await content.bytes().catch(() => 'unreadable' as const) })
  }
  return loaded
}
