/** The bytes of damaged files, kept beside the files that replace them. */
import { readFileSync, rmSync } from 'node:fs'
import type { Disk } from './disk'
import type { Folder } from './folder'
import { checksumOf } from './lines'
import { replaceFile, TEMPORARY_MARK } from './write-file'

const DAMAGED_MARK = '.damaged-'
const OWNER = /"player":\s*"([\da-f-]{36})"/g

/** The copy is named after its contents, so doing this twice makes one. */
export function setAside(files: Folder, file: string): void {
  const bytes = readFileSync(files.pathOf(file))
  replaceFile(files.prepare(file.replace(/\.\w+$/, `${DAMAGED_MARK}${checksumOf(bytes)}$&`)), bytes)
}

/** Erases half-written files, and the damaged ones that hold this player's games and nobody else's. */
export function eraseLeftovers({ files, home }: Disk, player: string): void {
  const isTheirsAlone = (file: string): boolean => {
    if (file.includes(player)) return true
    // The settings name whoever is playing, but belong to the computer.
    if (file.includes('/settings.')) return false
    const owners = [...readFileSync(files.pathOf(file), 'utf8').matchAll(OWNER)]
    return owners.length > 0 && owners.every(([, owner]) => owner === player)
  }
  for (const folder of ['.', 'history', 'format-2', home]) {
    for (const file of files.list(folder).map((name) => `${folder}/${name}`)) {
      if (file.includes(TEMPORARY_MARK) || (file.includes(DAMAGED_MARK) && isTheirsAlone(file)))
        rmSync(files.pathOf(file))
    }
  }
}
