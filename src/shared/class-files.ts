/** Reads the files and folders that a teacher opens or drops. */
import { excessIn, MAX_HAND_IN_FILES } from './class-limits'
import type { FileOrFolder, UnreadFile } from './hand-in-files'
import type { CollectRefusal } from './views/class'

/** A text that may hold hand-ins. */
export interface Delivery {
  /** Of the file, with the folders that it was found in. Null for pasted text. */
  name: string | null
  /** Null if it could not be read. */
  text: string | null
}

/** Folders are searched to any depth, since school systems give each pupil one. Past a limit, nothing is read. */
export async function readDeliveries(
  chosen: readonly FileOrFolder[],
): Promise<Delivery[] | { refusal: CollectRefusal }> {
  const files: { name: string; size: number; file: UnreadFile | null }[] = []
  const waiting = [...chosen]
  for (const [seen, { name, open }] of waiting.entries()) {
    // Folders are counted too, or links that lead round in a circle would never end.
    if (seen > 2 * MAX_HAND_IN_FILES) return { refusal: 'too-many-files' }
    const opened = await open().catch(() => null)
    if (Array.isArray(opened)) {
      // A folder that holds everything tells no file from another.
      const folder = waiting.length === 1 ? '' : `${name}/`
      for (const inside of opened) {
        if (!inside.name.startsWith('.')) waiting.push({ ...inside, name: folder + inside.name })
      }
    } else {
      files.push({ name, size: opened?.size ?? 0, file: opened })
      const refusal = excessIn(files)
      if (refusal) return { refusal }
    }
  }

  const deliveries: Delivery[] = []
  for (const { name, file } of files) {
    deliveries.push({
      name,
      text:
        file &&
        (await file.bytes().then(
          (bytes) => new TextDecoder().decode(bytes),
          () => null,
        )),
    })
  }
  return deliveries
}
