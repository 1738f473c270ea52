/** Finds hand-ins in any text. Only their letters and digits count, so wrapping and quoting change nothing. */
import type { Damage } from '../../../shared/views/collecting'
import { parseName } from '../../engine/name'
import { withoutMarkup } from './markup'
import { CLOSING, HEADING, OPENING, readableLine, unpackHandIn, type HandIn } from './format'

type Found = { handIn: HandIn } | Damage
type Unpacked = ReturnType<typeof unpackHandIn>

/** What a line break and its quote marks can put between two letters. */
const GAP = '[^0-9a-z]{0,40}'
const loosely = (text: string): string => [...bare(text)].join(GAP)

const OPENINGS = new RegExp(`${loosely(OPENING)}${GAP}(?=\\d)`, 'gi')
/**
 * Captures the name, and what follows the count of games or tasks. A name cannot hold a second heading, so the subject of an
 * email does not swallow the real line.
 */
const READABLE_LINES = new RegExp(
  `${loosely(HEADING)}:?((?:(?!${loosely(HEADING)}).){1,400}?),${GAP}\\d{1,2}/\\d{1,2}${GAP}(?:game|task)(?=([^\\r\\n]{0,200}))`,
  'gis',
)
/** An email's subject, with the lines that it is folded onto, as mail programs label it in the app's languages. */
const SUBJECTS =
  /^[> \t*]{0,40}(?:Subject|Asunto|Objet|Betreff|الموضوع|主题)\s?[:：].*(?:\r?\n[ \t]=\?.*)*/gim
/** So many hand-ins with one name are enough to compare a repeated line with. */
const MAX_NAMESAKES = 100

export function* findHandIns(input: string): Generator<Found> {
  // Without its zero bytes, UTF-16 that was read as UTF-8 has all the letters that count.
  const text = withoutMarkup(input.replaceAll('\0', ''))
  // A subject is often the start of a hand-in, cut short. It counts only if it holds a whole one.
  const pieces = text
    .replace(SUBJECTS, (subject) => (bare(subject).includes(CLOSING) ? subject : ''))
    .split(OPENINGS)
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
    const own = packed === undefined ? undefined : lines.pop()
    return { found: packed === undefined ? null : read(packed, own, unpack), own, loneLines: lines }
  })
  const isEcho = echoesOf(parts.flatMap(({ own }) => (own ? [own] : [])))
  for (const { found, loneLines } of parts) {
    for (const line of loneLines) if (!isEcho(line)) yield { name: nameIn(line), cause: 'cut' }
    if (found) yield found
  }
}

/** A title, a preview or a reply may repeat a first line, or the start of it. Then nothing is missing. */
function echoesOf(lines: RegExpExecArray[]): (line: RegExpExecArray) => boolean {
  const wordsIn = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, '').toUpperCase()
  const resultsIn = ([, , rest = '']: RegExpExecArray): string => rest.match(/\d+/g)?.join() ?? ''
  const results = new Map<string, Set<string>>()
  for (const line of lines) {
    const start = wordsIn(line[0])
    const known = results.get(start) ?? new Set()
    if (known.size < MAX_NAMESAKES) results.set(start, known.add(resultsIn(line)))
  }
  return (line) => {
    const own = resultsIn(line)
    return [...(results.get(wordsIn(line[0])) ?? [])].some(
      (whole) => whole.startsWith(own) || own.startsWith(`${whole},`),
    )
  }
}

function read(text: string, line: RegExpExecArray | undefined, unpack: typeof unpackHandIn): Found {
  const name = line ? nameIn(line) : null
  const characters = bare(text)
  const end = characters.indexOf(CLOSING)
  if (end < 0) return { name, cause: 'cut' }

  const handIn = unpack(characters.slice(0, end))
  if ('problem' in handIn) return { name, cause: handIn.problem }
  return line && isEdited(line, readableLine(handIn)) ? { name, cause: 'changed' } : { handIn }
}

/** Programs add to a readable line, as with a name in another encoding. Only a person takes away from it. */
function isEdited(line: RegExpExecArray, original: string): boolean {
  const arrived = bare(line.input.slice(line.index))
  // A name may look like markup itself.
  return ![original, withoutMarkup(original)].some((each) => isWithin(bare(each), arrived))
}

function nameIn([, name = '']: RegExpExecArray): string | null {
  return parseName(name.replace(/\n[>\s]*/g, ' '))
}

function bare(text: string): string {
  return text.replace(/[^0-9A-Za-z]+/g, '').toUpperCase()
}

/** Whether all the characters of `part` come in `whole`, in their order. */
function isWithin(part: string, whole: string): boolean {
  let at = -1
  return [...part].every((character) => (at = whole.indexOf(character, at + 1)) >= 0)
}
