/** Writes spreadsheets in which numbers are numbers, dates are dates, and text never becomes a formula. */
import type { Cell, Sheet as LibrarySheet } from 'write-excel-file/node'
import { direction, t } from '../../shared/messages'
import type { GameRecord } from '../engine/record'

type Value = string | number | Date | null

export type Column<Row> = [heading: string, valueOf: (row: Row) => Value, widest?: number]
export type Sheet = LibrarySheet<Buffer>

const DATE_FORMAT = 'yyyy-mm-dd hh:mm'
const WIDEST = 44
/** Excel takes a file with a longer cell for a damaged one. */
const LONGEST_TEXT = 32_767

export function sheetOf<Row>(name: string, rows: readonly Row[], columns: readonly Column<Row>[]): Sheet {
  return {
    sheet: name,
    rightToLeft: direction() === 'rtl',
    stickyRowsCount: 1,
    columns: columns.map((column) => ({ width: widthOf(column, rows) })),
    data: [
      columns.map(([heading]) => ({ value: heading, fontWeight: 'bold' })),
      ...rows.map((row) => columns.map(([, valueOf]) => cellOf(valueOf(row)))),
    ],
  }
}

function widthOf<Row>([heading, valueOf, widest = WIDEST]: Column<Row>, rows: readonly Row[]): number {
  const texts = rows.map(valueOf).map((value) => (value instanceof Date ? DATE_FORMAT : String(value ?? '')))
  return Math.min(widest, texts.reduce((most, { length }) => Math.max(most, length), heading.length) + 3)
}

export async function makeWorkbook(sheets: Sheet[]): Promise<Buffer> {
  const { default: writeExcelFile } = await import('write-excel-file/node')
  return writeExcelFile(sheets).toBuffer()
}

/** What every sheet of games tells about how one went. */
export function playColumns<
  Row extends { record: Omit<GameRecord, 'secret'> & { secret: number | null } },
>(): Column<Row>[] {
  return [
    [t('sheet.number'), ({ record }) => record.secret],
    [t('sheet.outcome'), ({ record }) => t(`sheet.outcome.${record.outcome}`)],
    [t('sheet.guesses'), ({ record }) => record.turns.length],
    [t('sheet.guessed'), ({ record }) => record.turns.map(({ guess }) => guess).join(' | ')],
    [t('sheet.hinted'), ({ record }) => t(record.firstHint === null ? 'sheet.no' : 'sheet.yes')],
    [t('sheet.ended'), ({ record }) => new Date(record.endedAt)],
  ]
}

/** The file format reads `_x0041_` as the letter A, unless its first underscore is written in the same way. */
function asText(text: string): string {
  return text.slice(0, LONGEST_TEXT).replace(/_(?=x[\dA-Fa-f]{4}_)/g, '_x005F_')
}

function cellOf(value: Value): Cell {
  if (typeof value === 'string') return { value: asText(value), type: String, format: '@' }
  if (!(value instanceof Date)) return value
  // A spreadsheet has no time zones, and the library writes the time in UTC.
  return { value: new Date(value.getTime() - value.getTimezoneOffset() * 60_000), format: DATE_FORMAT }
}
