/** A line of a log is JSON with its own checksum: `["1a2b3c4d",{…}]`. */
import { crc32 } from 'node:zlib'

/** Lines are also told apart by how they start, so that a damaged line break costs no line. */
const LINE_EDGE = /\n\s*|(?=\["[\da-f]{8}",\{)/
const PREFIX_LENGTH = '["1a2b3c4d",'.length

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
