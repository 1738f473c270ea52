import { open } from 'node:fs/promises'
import { crc32 } from 'node:zlib'

const PIECE_BYTES = 512 * 1024

/** The length and the checksum of a whole log. */
export interface Stamp {
  bytes: number
  checksum: number
}

export function stampOf(text: string, before: Stamp = { bytes: 0, checksum: 0 }): Stamp {
  return { bytes: before.bytes + Buffer.byteLength(text), checksum: crc32(text, before.checksum) }
}

/** Reads through one small buffer, so that a large file leaves no mark on memory. */
export async function checksumOfStart(path: string, bytes: number): Promise<number> {
  const file = await open(path)
  try {
    const buffer = Buffer.alloc(Math.min(bytes, PIECE_BYTES))
    let checksum = 0
    for (let done = 0; done < bytes;) {
      const { bytesRead } = await file.read(buffer, 0, Math.min(buffer.length, bytes - done))
      if (bytesRead === 0) break
      checksum = crc32(buffer.subarray(0, bytesRead), checksum)
      done += bytesRead
    }
    return checksum
  } finally {
    await file.close()
  }
}
