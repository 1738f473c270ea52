/** Reads the names in a pasted list: one to a line, or the rows of a spreadsheet. */
import { t } from '../../../shared/messages'
import { isSameName, parseName } from '../../engine/name'

const HEADINGS = ['first', 'last', 'whole'] as const
const LIST_MARK = /^\s*(?:\p{Nd}+[.)]|[-•*])\s+/u
/** An address, a date, a number or a class such as 7B. */
const NOT_A_NAME = /@|^\P{L}*$|^\p{Nd}/u
const COMMA = /[,，،]/

/** Null stands for a name that is too long. */
export function namesIn(text: string): (string | null)[] {
  const rows = text
    .split(/[\r\n]+/)
    .map(cellsOf)
    .filter((cells) => cells.some((cell) => !NOT_A_NAME.test(cell)))
  const [first, last, whole] = HEADINGS.map((kind) =>
    (rows[0] ?? []).findIndex((cell) => isHeading(cell, kind)),
  )
  const parts = first !== -1 ? [first, last !== -1 ? last : whole] : [whole !== -1 ? whole : last]
  const columns = parts.filter((column): column is number => column !== undefined && column >= 0)

  const names =
    columns.length > 0
      ? rows.slice(1).map((cells) => columns.map((column) => cells[column] ?? '').join(' '))
      : rows.map(nameInRow)
  return names.filter((name) => name.trim() !== '').map((name) => parseName(firstNameFirst(name)))
}

/** A line with one comma is “Last, First”, unless it is a row of headings. */
function cellsOf(line: string, _index: number, lines: string[]): string[] {
  const hasCommaColumns = (lines[0] ?? '').split(',').some((cell) => isHeading(unquoted(cell), 'first'))
  const divider = /[\t;]/.test(line) ? /[\t;]/ : hasCommaColumns ? ',' : /^(?!)/
  return line.replace(LIST_MARK, '').split(divider).map(unquoted)
}

function unquoted(cell: string): string {
  return cell.replaceAll('"', '').trim()
}

/** Without headings, a name is the first cell that can be one, and the next too if the first is a single word. */
function nameInRow(cells: string[]): string {
  const [one = '', next = ''] = cells.filter((cell) => !NOT_A_NAME.test(cell))
  return /[\s,]/.test(one) || next.length < 2 ? one : `${one} ${next}`
}

function firstNameFirst(name: string): string {
  const [last = '', first = ''] = name.split(COMMA).filter((part) => !NOT_A_NAME.test(part.trim()))
  return `${first} ${last}`
}

function isHeading(cell: string, kind: (typeof HEADINGS)[number]): boolean {
  return t(`class.names.heading.${kind}`)
    .split('|')
    .some((heading) => isSameName(heading, cell))
}
