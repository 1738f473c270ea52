/** Finds hand-ins in any text. Only their letters and digits count, so wrapping and quoting change nothing. */
import type { Damage } from '../../shared/views/class'
import { parseName } from '../engine/name'
import { CLOSING, HEADING, OPENING, readableLine, unpackHandIn, type HandIn } from './hand-in'

type Found = { handIn: HandIn } | Damage
type Unpacked = ReturnType<typeof unpackHandIn>

/** What a line break and its quote marks can put between two letters. */
const GAP = '[^0-9a-z]{0,40}'
const loosely = (text: string): string => [...bare(text)].join(GAP)

const OPENINGS = new RegExp(`${loosely(OPENING)}${GAP}(?=\\d)`, 'gi')
/**
 * Captures the name, and what follows the count of games. A name cannot hold a second heading, so the subject of an
 * email does not swallow the real line.
 */
const READABLE_LINES = new RegExp(
  `${loosely(HEADING)}:?((?:(?!${loosely(HEADING)}).){1,400}?),${GAP}\\d{1,2}/\\d{1,2}${GAP}game(?=([^\\r\\n]{0,200}))`,
  'gis',
)

export function* findHandIns(input: string): Generator<Found> {
  // Without its zero bytes, UTF-16 that was read as UTF-8 has all the letters that count.
  const pieces = input.replaceAll('\0', '').split(OPENINGS)
  // A long thread of emails quotes the same hand-ins many times over.
  const unpacked = new Map<string, Unpacked>()
  function unpack(packed: string): Unpacked {
    const handIn = unpacked.get(packed) ?? unpackHandIn(packed)
    unpacked.set(packed, handIn)
    return handIn
  }

  const parts = pieces.map((piece, index) => {
    const lines = [...piece.matchAll(READABLE_LINES)]
    const packed = pieces[index + 1]
    return { packed, own: packed === undefined ? undefined : lines.pop(), loneLines: lines }
  })
  // The subject of an email, or a reply in a chat, may repeat a first line. Then nothing is missing.
  const linesWithGames = new Set(parts.flatMap(({ own }) => (own ? wholeOf(own) : [])))
  for (const { packed, own, loneLines } of parts) {
    for (const line of loneLines) {
      if (!linesWithGames.has(wholeOf(line))) yield { name: nameIn(line), cause: 'cut' }
    }
    if (packed !== undefined) yield read(packed, own, unpack)
  }
}

function read(text: string, line: RegExpExecArray | undefined, unpack: typeof unpackHandIn): Found {
  const name = line ? nameIn(line) : null
  const characters = bare(text)
  const end = characters.indexOf(CLOSING)
  if (end < 0) return { name, cause: 'cut' }

  const handIn = unpack(characters.slice(0, end))
  if ('problem' in handIn) return { name, cause: handIn.problem }
  // Programs add to a readable line, as with a name in another encoding. Only a person takes away from it.
  const isEdited = line && !isWithin(bare(readableLine(handIn)), bare(line.input.slice(line.index)))
  return isEdited ? { name, cause: 'changed' } : { handIn }
}

function nameIn([, name = '']: RegExpExecArray): string | null {
  return parseName(name.replace(/\n[>\s]*/g, ' '))
}

function wholeOf([start, , rest]: RegExpExecArray): string {
  return `${start}${rest}`.trimEnd()
}

function bare(text: string): string {
  return text.replace(/[^0-9A-Za-z]+/g, '').toUpperCase()
}

/** Whether all the characters of `part` come in `whole`, in their order. */
function isWithin(part: string, whole: string): boolean {
  let at = -1
  return [...part].every((character) => (at = whole.indexOf(character, at + 1)) >= 0)
}
