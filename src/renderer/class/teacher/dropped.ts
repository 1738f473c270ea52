import type { FileOrFolder, UnreadFile } from '../../../shared/hand-in-files'

/** Must be called during the drop: afterwards the browser takes the items away. */
export function filesDropped({ items }: DataTransfer): FileOrFolder[] {
  return [...items].flatMap((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()]
    if (entry?.isDirectory) return fromEntry(entry)
    return file ? { name: file.name, open: async () => unread(file) } : []
  })
}

function fromEntry(entry: FileSystemEntry): FileOrFolder {
  return {
    name: entry.name,
    open: () =>
      entry.isDirectory
        ? contentsOf(entry as FileSystemDirectoryEntry)
        : new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)).then(
            unread,
          ),
  }
}

function unread(file: File): UnreadFile {
  return { size: file.size, bytes: async () => new Uint8Array(await file.arrayBuffer()) }
}

/** A folder is listed a hundred entries at a time. */
async function contentsOf(folder: FileSystemDirectoryEntry): Promise<FileOrFolder[]> {
  const reader = folder.createReader()
  const contents: FileOrFolder[] = []
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    )
    if (more.length === 0) return contents
    contents.push(...more.map(fromEntry))
  }
}
