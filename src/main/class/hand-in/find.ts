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
/** How many other hand-ins a busy chat can put between the two lines of one. */
const MAX_BETWEEN = 40

/** The readable first line of a hand-in. */
interface Line {
  match: RegExpExecArray
  /** Its letters and digits, and those that follow up to the next such line. */
  characters: string
}

/** The first lines that stand before a packed part, and that part. The end of a text has only lines. */
interface Part {
  lines: Line[]
  packed: Unpacked | { problem: 'cut' } | null
}

export function* findHandIns(input: string): Generator<Found> {
  const parts = partsOf(input)
  const tests = parts.map(({ packed }) => (isWhole(packed) ? ownLineTest(packed) : null))
  // Those of the hand-ins that do not stand under their own line.
  const strays = tests.map((isOwn, index) =>
    isOwn && parts[index]?.lines.slice(-1).some(isOwn) ? null : isOwn,
  )
  const isEcho = echoTest([
    ...parts.flatMap(({ lines, packed }) => (packed ? lines.slice(-1) : [])),
    ...parts.flatMap(({ packed }) => (isWhole(packed) ? linesIn(readableLine(packed)) : [])),
  ])

  for (const [index, { lines, packed }] of parts.entries()) {
    const fitsNearby = (line: Line, among: typeof tests): boolean =>
      among.slice(Math.max(0, index - MAX_BETWEEN), index + MAX_BETWEEN + 1).some((isOwn) => isOwn?.(line))
    const stray = strays[index]
    const others = isWhole(packed) && !stray ? lines.slice(0, -1) : lines
    const lone = others.filter((line) => !fitsNearby(line, strays))
    const last = lone.at(-1)
    // A line that fits no hand-in is the damaged or edited one's below it.
    const isEdited = last && stray && !lines.some(stray) && !fitsNearby(last, tests)
    const own = isEdited || (packed && !isWhole(packed)) ? lone.pop() : undefined
    for (const line of lone) if (!isEcho(line)) yield { name: nameIn(line), cause: 'cut' }

    if (isWhole(packed)) yield own ? { name: nameIn(own), cause: 'changed' } : { handIn: packed }
    else if (packed) yield { name: own ? nameIn(own) : null, cause: packed.problem }
  }
}

function isWhole(packed: Part['packed']): packed is HandIn {
  return packed !== null && !('problem' in packed)
}

function partsOf(input: string): Part[] {
  // A subject is often the start of a hand-in, cut short. It counts only if it holds a whole one.
  const pieces = withoutMarkup(input)
    .replace(SUBJECTS, (subject) => (bare(subject).includes(CLOSING) ? subject : ''))
    .split(OPENINGS)
  // A long thread of emails quotes the same hand-ins many times over.
  const unpacked = new Map<string, Unpacked>()
  function unpack(characters: string): Part['packed'] {
    const end = characters.indexOf(CLOSING)
    if (end < 0) return { problem: 'cut' }
    const packed = characters.slice(0, end)
    const handIn = unpacked.get(packed) ?? unpackHandIn(packed)
    unpacked.set(packed, handIn)
    return handIn
  }
  return pieces.map((piece, index) => {
    const next = pieces[index + 1]
    return { lines: linesIn(piece), packed: next === undefined ? null : unpack(bare(next)) }
  })
}

function linesIn(text: string): Line[] {
  return [...text.matchAll(READABLE_LINES)].map((match, index, all) => ({
    match,
    characters: bare(text.slice(match.index, all[index + 1]?.index)),
  }))
}

/** Programs add to a first line, as with a name in another encoding. Only a person takes away from it. */
function ownLineTest(handIn: HandIn): (line: Line) => boolean {
  const original = readableLine(handIn)
  // A name may look like markup itself.
  const forms = [bare(original), bare(withoutMarkup(original))]
  return ({ characters }) => forms.some((form) => isWithin(form, characters))
}

/** A title, a preview or a reply may repeat a first line, or the start of it. Then nothing is missing. */
function echoTest(lines: Line[]): (line: Line) => boolean {
  const wordsIn = ({ match }: Line): string => match[0].replace(/[^\p{L}\p{N}]+/gu, '').toUpperCase()
  const resultsIn = ({ match: [, , rest = ''] }: Line): string => rest.match(/\d+/g)?.join() ?? ''
  const results = new Map<string, Set<string>>()
  for (const line of lines) {
    const known = results.get(wordsIn(line)) ?? new Set()
    if (known.size < MAX_NAMESAKES) results.set(wordsIn(line), known.add(resultsIn(line)))
  }
  return (line) => {
    const own = resultsIn(line)
    return [...(results.get(wordsIn(line)) ?? [])].some(
      (whole) => whole.startsWith(own) || own.startsWith(`${whole},`),
    )
  }
}

function nameIn({ match: [, name = ''] }: Line): string | null {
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
