/** The checksums of a log. Each line is JSON with one of its own: `["1a2b3c4d",{…}]`. */
import { open } from 'node:fs/promises'
import { crc32 } from 'node:zlib'

/** Lines are also told apart by how they start, so that a damaged line break costs no line. */
const LINE_EDGE = /\n\s*|(?=\["[\da-f]{8}",\{)/
const PREFIX_LENGTH = '["1a2b3c4d",'.length
const PIECE_BYTES = 512 * 1024

export function checksumOf(data: string | Uint8Array): string {
  return crc32(data).toString(16).padStart(8, '0')
}

export function makeLine(value: object): string {
  return sealed(JSON.stringify(value))
}

/** For a line whose checksum is known to be right. */
export function parseLine(line: string): unknown {
  return JSON.parse(line)[1]
}

/** The lines whose checksums are right, and whether there was anything else. */
export function salvageLines(text: string): { lines: string[]; isDamaged: boolean } {
  const lines: string[] = []
  let isDamaged = false
  for (const piece of text.trim().split(LINE_EDGE)) {
    const line = sealed(piece.slice(PREFIX_LENGTH, piece.lastIndexOf('}]') + 1))
    const isSound = piece.startsWith(line)
    if (isSound) lines.push(piece.slice(0, line.length))
    isDamaged ||= !isSound || piece.slice(line.length).trim() !== ''
  }
  return { lines, isDamaged }
}

function sealed(json: string): string {
  return `["${checksumOf(json)}",${json}]`
}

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
