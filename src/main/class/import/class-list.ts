/** Reads a pasted class list as a table, and proposes what each column and each row is. The teacher has the last word. */
import { parse } from 'csv-parse/sync'
import { MAX_PUPILS, type ListColumn } from '../../../shared/class-limits'
import { t } from '../../../shared/messages'
import { nameKey, parseName } from '../../engine/name'
import type { ListEntry } from '../roster/pupil'

export interface ListRow {
  cells: string[]
  /** Null where the row cannot be a pupil. */
  entry: ListEntry | null
  /** Why it seems to be no pupil. */
  doubt: 'title' | 'headings' | 'no-name' | 'too-long' | null
}

const LIST_MARK = /^(?:\p{Nd}+[.)]\s*|\p{Nd}+\s+|[-•*]\s+)/u
const EMAIL = /[^\s<>(),;:"]+@[^\s<>(),;:"]+/
const STUDENT_ID = /^\p{L}{0,3}\d{3,}$/u
const COMMA = /[,，،]/
/** A full class, with its titles and headings. */
const MOST_ROWS = MAX_PUPILS + 50
/** A gradebook may have more, but no name stands so far to the right. */
const MOST_COLUMNS = 40

/** `chosen` has the columns' meanings, where the teacher has set them. Null for a list that is too long. */
export function readClassList(
  text: string,
  chosen: readonly ListColumn[] | null = null,
): { columns: ListColumn[]; rows: ListRow[] } | null {
  const { table, hasCommas } = tableIn(text)
  if (table.length > MOST_ROWS) return null
  const headings = table.findIndex(isHeadings)
  const start = headings >= 0 ? headings + 1 : countTitles(table)
  const body = table.slice(start).filter((cells) => !isHeadings(cells) && !isSummary(cells))
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...table.map(({ length }) => length)))
  const proposed = proposeColumns(table[headings], body, width, hasCommas)
  const columns = proposed.map((column, index) => chosen?.[index] ?? column)

  const rows = table.map((cells, index): ListRow => {
    const { name, ...details } = entryIn(cells, columns)
    const parsed = parseName(name)
    const doubts = [
      ['headings', isHeadings(cells)],
      ['title', index < start],
      ['no-name', name === '' || isSummary(cells)],
      ['too-long', parsed === null],
    ] as const
    return {
      cells: columns.map((_, column) => cells[column] ?? ''),
      entry: parsed === null ? null : { ...details, name: parsed },
      doubt: doubts.find(([, holds]) => holds)?.[0] ?? null,
    }
  })
  return { columns, rows }
}

/** The separator is one that at least half of the lines have. Under a lone heading, a comma is part of the name. */
function tableIn(text: string): { table: string[][]; hasCommas: boolean } {
  const lines = text.split(/[\r\n]+/, MOST_ROWS).filter((line) => line.trim() !== '')
  const hasLoneHeading = lines.some((line) => !COMMA.test(line) && isHeadings([line]))
  const isCommon = (mark: string): boolean =>
    lines.filter((line) => line.includes(mark)).length >= lines.length / 2
  const separator = ['\t', ';', '|', ...(hasLoneHeading ? [] : [',', '，', '،'])].find(isCommon) ?? ';'
  const options = {
    delimiter: separator,
    record_delimiter: ['\r\n', '\n', '\r'],
    bom: true,
    ltrim: separator !== '\t',
  }
  const lenient = { ...options, relax_quotes: true, relax_column_count: true, to: 10 * MOST_ROWS }
  // A quote that is never closed would swallow the rest of the list.
  const records: string[][] = parse(text, { ...lenient, quote: text.split('"').length % 2 === 1 })
  const table = records
    .map((cells) => cells.map((cell) => cell.replace(/\s+/g, ' ').trim()))
    .map((cells) => cells.slice(0, cells.findLastIndex((cell) => cell !== '') + 1))
    .filter(({ length }) => length > 0)
  if (table.some(isHeadings)) return { table, hasCommas: false }

  // A line may hold several pupils, and not the parts of one.
  const cells = table.flat().filter((cell) => cell !== '')
  const isOneLine = table.length === 1 && separator !== '\t' && (separator === ';' || cells.length > 2)
  const areWhole = (separator !== '\t' || table.length === 1) && cells.every(hasTwoWords)
  const isFlat = cells.every(canBeName) && (isOneLine || areWhole || !isCommon(separator))
  const split = (cell: string): string[][] =>
    partsOf(cell).length > 2 ? partsOf(cell).map((part) => [part]) : [[cell]]
  return isFlat
    ? { table: cells.flatMap(split), hasCommas: false }
    : { table, hasCommas: COMMA.test(separator) }
}

function proposeColumns(
  headings: string[] | undefined,
  body: string[][],
  width: number,
  hasCommas: boolean,
): ListColumn[] {
  const values = Array.from({ length: width }, (_, column) => body.flatMap((cells) => cells[column] || []))
  const mostly = (column: number, holds: (cell: string) => boolean): boolean =>
    body.length > 0 && (values[column] ?? []).filter(holds).length >= body.length / 2
  const all = values.map((_, column) => column)
  const places: Partial<Record<ListColumn, number | undefined>> = {
    email: all.find((column) => mostly(column, (cell) => EMAIL.test(cell) && !canBeName(cell))),
  }
  if (headings) {
    const [id, email, first, last, name] = (['id', 'email', 'first', 'last', 'name'] as const).map((kind) =>
      columnHeaded(headings, kind),
    )
    // Beside a first name, “Name” is the last.
    const names = first === undefined ? { name: name ?? last } : { first, last: last ?? name }
    Object.assign(places, { id, email: email ?? places.email, ...names })
  } else {
    const [one = 0, next] = all.filter((column) => mostly(column, canBeName))
    const others = values[next ?? -1] ?? []
    const areHalves = mostly(one, (cell) => !hasTwoWords(cell))
    const isConstant = others.length > 1 && new Set(others).size === 1
    const isName =
      others.length > 0 && others.every((cell) => !/\p{Nd}/u.test(cell) && !/^[A-Z]$/i.test(cell))
    // A comma means “Last, First”.
    if (isName && hasCommas && (areHalves || !isConstant)) Object.assign(places, { last: one, first: next })
    else if (isName && areHalves && !isConstant) Object.assign(places, { first: one, last: next })
    else places.name = one
    places.id = values.findIndex(
      (cells) => new Set(cells).size === body.length && cells.every((cell) => STUDENT_ID.test(cell)),
    )
  }
  const kinds = Object.keys(places) as ListColumn[]
  return all.map((column) => kinds.findLast((kind) => places[kind] === column) ?? 'ignored')
}

function entryIn(cells: string[], columns: ListColumn[]): ListEntry {
  const cellOf = (kind: ListColumn): string => cells.filter((_, column) => columns[column] === kind).join(' ')
  const [whole, given, family] = [cellOf('name'), cellOf('first'), cellOf('last')]
  const [last = '', ...rest] =
    given && family ? [plain(family), plain(given)] : partsOf(whole || family || given)
  const first = rest.join(' ')
  // A Chinese name has the family name first, and no space.
  const name = /^\p{Script=Han}+$/u.test(last + first) ? last + first : `${first} ${last}`.trim()
  return {
    name: canBeName(name) ? name : '',
    surname: first === '' ? null : last,
    studentId: cellOf('id') || null,
    email: EMAIL.exec(`${cellOf('email')} ${whole}`)?.[0].toLowerCase() ?? null,
  }
}

/** Without a list's number, an address or quotes. */
function plain(cell: string): string {
  return cell
    .replace(LIST_MARK, '')
    .replace(new RegExp(`[<(]?${EMAIL.source}[>)]?|"`, 'g'), '')
    .trim()
}

function partsOf(cell: string): string[] {
  return plain(cell)
    .split(COMMA)
    .map((part) => part.trim())
    .filter(canBeName)
}

/** An address, a date, a number and a class such as 7B cannot. */
function canBeName(cell: string): boolean {
  return /^\P{Nd}*\p{L}/u.test(plain(cell)) && !STUDENT_ID.test(cell)
}

function hasTwoWords(cell: string): boolean {
  return /[\s,]/.test(plain(cell))
}

function isHeadings(cells: string[]): boolean {
  return (['first', 'last', 'name'] as const).some((kind) => columnHeaded(cells, kind, true) !== undefined)
}

/** “last_name” and “familyName” are headings, and “Legal surname” is one where no column is just “Surname”. */
function columnHeaded(
  cells: string[],
  kind: Exclude<ListColumn, 'ignored'>,
  isSure = false,
): number | undefined {
  const known = t(`class.names.heading.${kind}`).split('|')
  const squashed = new Set(known.map((heading) => wordsOf(heading).join('')))
  const headings = cells.map((cell) => wordsOf(cell.replace(/\(.*\)/, '')))
  const exact = headings.findIndex((words) => squashed.has(words.join('')))
  // “Tutor name” is not the pupil's, and “Tom Last” is no heading.
  const isEnding = (ending: string): boolean =>
    squashed.has(ending) && (!isSure || ending.length > 'first'.length)
  const ending = headings.findIndex((words) => words.some((_, from) => isEnding(words.slice(from).join(''))))
  return [exact, kind === 'name' ? -1 : ending].find((column) => column >= 0)
}

/** A title stands above the pupils, and unlike them has one cell, a number, a colon or a word such as “class”. */
function countTitles(table: string[][]): number {
  const isMostly = (holds: (row: string[]) => boolean): boolean =>
    table.filter(holds).length > table.length / 2
  const isMarked = (row: string[]): boolean =>
    row.some(
      (cell) => canBeName(cell) && (/\p{Nd}|:$/u.test(plain(cell)) || wordsOf(plain(cell)).some(isListWord)),
    )
  const [areWide, areMarked] = [isMostly((row) => row.length > 2), isMostly(isMarked)]
  const isTitle = (row: string[]): boolean =>
    !row.some(canBeName) || (areWide && row.length === 1) || (!areMarked && isMarked(row))
  return Math.max(
    0,
    table.findIndex((row) => !isTitle(row)),
  )
}

/** Such as “Class average”, “Points possible” or “Total: 30”. */
function isSummary(cells: string[]): boolean {
  const hasColon = cells.some((cell) => cell.includes(':'))
  const words = cells.filter(canBeName).flatMap((cell) => wordsOf(plain(cell)))
  return words.some(isListWord) && words.every((word) => isListWord(word) || (hasColon && /^\d+$/.test(word)))
}

function isListWord(word: string): boolean {
  return t('class.names.words').split('|').includes(word)
}

function wordsOf(text: string): string[] {
  return nameKey(text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')).match(/[\p{L}\p{M}\p{Nd}]+/gu) ?? []
}
