/** Reads the names in a pasted list: one to a line, or the rows of a spreadsheet. */
import { t } from '../../../shared/messages'
import { isSameName, parseName } from '../../engine/name'

const HEADINGS = ['first', 'last', 'whole'] as const
const LIST_MARK = /^\s*(?:\p{Nd}+[.)]|[-•*])\s+/u
/** An address, a date, a number or a class such as 7B. */
const NOT_A_NAME = /@|^\P{L}*$|^\p{Nd}/u
const COMMA = /[,，،]/
const COMMA_CELLS = /(?:"[^"]*"|[^,])+|(?<=^|,)(?=,)/g

/** Null stands for a name that is too long. A list is crowded if a line may hold several, with nothing to say so. */
export function namesIn(text: string): (string | null)[] | 'crowded' {
  const rows = rowsIn(text).filter((cells) => cells.some(canBeName))
  const names = (byHeadings(rows) ?? byLook(rows)).filter((name) => name.trim() !== '')
  const parts = names.map((name) => name.split(COMMA).filter((part) => canBeName(part.trim())))
  if (parts.some(({ length }) => length > 2)) return 'crowded'
  return parts.map(([last = '', first = '']) => parseName(wholeName(first, last)))
}

/** A comma means “Last, First”, unless it stands between headings. */
function rowsIn(text: string): string[][] {
  const lines = text
    .replace(/^[\r\n]+/, '')
    .split(/[\r\n]+/)
    .map((line) => line.replace(LIST_MARK, ''))
  const unquoted = (cell: string): string => cell.replaceAll('"', '').trim()
  const top = (lines[0] ?? '').split(',').map(unquoted)
  const hasCommaColumns = top.length > 1 && top.some((cell) => HEADINGS.some((kind) => isHeading(cell, kind)))
  return lines.map((line) =>
    (hasCommaColumns ? (line.match(COMMA_CELLS) ?? []) : line.split(/[\t;]/)).map(unquoted),
  )
}

function byHeadings([top = [], ...rows]: string[][]): string[] | null {
  const [first = -1, last = -1, whole = -1] = HEADINGS.map((kind) =>
    top.findIndex((cell) => isHeading(cell, kind)),
  )
  // Beside a first name, “Name” is the last.
  const parts = first >= 0 ? [first, last >= 0 ? last : whole] : [whole >= 0 ? whole : last]
  const columns = parts.filter((column) => column >= 0)
  return columns.length > 0 ? rows.map((cells) => wholeName(...columns.map((column) => cells[column]))) : null
}

/** A name is the first cell that can be one. Where those are mostly single words, the next may be its other half. */
function byLook(rows: string[][]): string[] {
  const pairs = rows.map((cells) => cells.filter(canBeName)).map(([one = '', next = '']) => ({ one, next }))
  const areHalves = pairs.filter(({ one }) => !/[\s,]/.test(one)).length >= pairs.length / 2
  const isConstant = pairs.length > 1 && pairs.every(({ next }) => next === pairs[0]?.next)
  return pairs.map(({ one, next }) =>
    areHalves && !isConstant && next.length > 1 && !/\p{Nd}/u.test(next) ? `${one} ${next}` : one,
  )
}

/** A Chinese name has the family name first, and no space. */
function wholeName(first = '', last = ''): string {
  const joined = `${last.trim()}${first.trim()}`
  return /^\p{Script=Han}+$/u.test(joined) ? joined : `${first} ${last}`
}

function canBeName(cell: string): boolean {
  return !NOT_A_NAME.test(cell)
}

function isHeading(cell: string, kind: (typeof HEADINGS)[number]): boolean {
  return t(`class.names.heading.${kind}`)
    .split('|')
    .some((heading) => isSameName(heading, cell))
}
