import { readdir, readFile, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { excessIn, MAX_HAND_IN_FILES } from '../../shared/class-limits'
import type { Refusal } from '../../shared/views/class'
import type { Delivery } from './collecting'

/** Reads files, and those in folders at any depth, since school systems give each pupil a folder. */
export async function readDeliveries(chosen: readonly string[]): Promise<Delivery[] | { refusal: Refusal }> {
  const files: { path: string; size: number; isReadable: boolean }[] = []
  const waiting = [...chosen]
  for (const [seen, path] of waiting.entries()) {
    // Folders are counted too, or links that lead round in a circle would never end.
    if (seen > 2 * MAX_HAND_IN_FILES) return { refusal: 'too-many-files' }
    const facts = await stat(path).catch(() => null)
    const inside = facts?.isDirectory() ? await readdir(path).catch(() => null) : null
    if (!inside) files.push({ path, size: facts?.size ?? 0, isReadable: facts?.isFile() ?? false })
    for (const name of inside ?? []) if (!name.startsWith('.')) waiting.push(join(path, name))
    const refusal = excessIn(files)
    if (refusal) return { refusal }
  }

  const deliveries: Delivery[] = []
  for (const { path, isReadable } of files) {
    deliveries.push({
      name: basename(path),
      text: isReadable ? await readFile(path, 'utf8').catch(() => null) : null,
    })
  }
  return deliveries
}
