/** Opens zips, documents, spreadsheets and emails. Each throws if its file is damaged or has a password. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { isUtf8 } from 'node:buffer'
import { Readable } from 'node:stream'
import { text as joined } from 'node:stream/consumers'
import type { Unzipped } from 'fflate'
import { isLitter, type DroppedFile } from '../../../shared/hand-in-files'
import { textOfXml } from '../hand-in/markup'
import { PastLimit, type ReadBudget } from './limits'

/** Word Online numbers its body. */
const DOCUMENT_BODY = /^(word\/document\d*|content)\.xml$/
/** What Word keeps and does not show: tracked deletions, and the codes of fields. */
const UNSEEN = /<w:(?:delText|instrText)\b[^<]*/g
/** A sheet is read as a full grid, however few of its cells are filled. */
const MAX_CELLS = 5_000_000

/** TextEdit and WordPad save RTF under any name. */
export async function textOfFile(bytes: Uint8Array): Promise<string> {
  const text = legacyHookDecode(bytes)
  if (!text.startsWith('{\\rtf')) return text
  const [{ Tokenize }, { ToPlainText }, { decode }] = await Promise.all([
    import('rtf-stream-parser'),
    import('rtf-stream-parser/dist/src/ToPlainText.js'),
    import('iconv-lite'),
  ])
  const plain = new ToPlainText({ decode, warn: () => {} })
  const source = Readable.from([Buffer.from(bytes)])
  return joined(source.compose(new Tokenize()).compose(plain))
}

export async function filesInZip(zip: Uint8Array, budget: ReadBudget): Promise<DroppedFile[]> {
  const names = new Set<string>()
  const unpacked = await unzip(zip, (name, size) => {
    if (/[/\\]$/.test(name) || name.split(/[/\\]/).some(isLitter)) return false
    names.add(name)
    return budget.admit(name, size, true)
  })
  return [...names].map((name) => ({ name, content: unpacked[name] ?? 'skipped' }))
}

export async function textOfDocument(document: Uint8Array, budget: ReadBudget): Promise<string> {
  const [body] = Object.values(await partsOf(document, DOCUMENT_BODY, budget))
  if (!body) throw new Error('The document has no body')
  return textOfXml(legacyHookDecode(body).replace(UNSEEN, ''))
}

export async function textOfSpreadsheet(workbook: Uint8Array, budget: ReadBudget): Promise<string> {
  const parts = await partsOf(workbook, /^xl\/.*\.(xml|rels)$/, budget)
  const cells = Object.values(parts).reduce((sum, part) => sum + cellsSpannedBy(legacyHookDecode(part)), 0)
  if (cells > MAX_CELLS) throw new PastLimit('too-large')

  const [{ zipSync }, { default: readSheets }] = await Promise.all([
    import('fflate'),
    import('read-excel-file/universal'),
  ])
  // The reader has no limits of its own, so it is given only the parts that were measured.
  const sheets = await readSheets(zipSync(parts, { level: 0 }))
  return sheets.flatMap(({ data }) => data.flat().filter((cell) => typeof cell === 'string')).join('\n')
}

export async function openEmail(
  email: Uint8Array,
  budget: ReadBudget,
): Promise<{ text: string; attachments: DroppedFile[] }> {
  const { default: PostalMime } = await import('postal-mime')
  const { subject = '', html, text, attachments } = await PostalMime.parse(email)
  // Where there are both, they say the same.
  const body = html ?? text ?? ''
  budget.spend('text', body.length)
  return {
    text: `Subject: ${subject}\n\n${body}`,
    attachments: attachments.map(({ filename, mimeType, content }) => {
      const name = filename ?? `attachment.${extensionFor(mimeType)}`
      const bytes = typeof content === 'string' ? Buffer.from(content) : new Uint8Array(content)
      return { name, content: budget.admit(name, bytes.length, true) ? bytes : 'skipped' }
    }),
  }
}

function extensionFor(mimeType: string): string {
  if (mimeType === 'message/rfc822') return 'eml'
  return mimeType.startsWith('text/') ? 'txt' : (/\/([a-z]+)$/.exec(mimeType)?.[1] ?? 'bin')
}

function cellsSpannedBy(sheet: string): number {
  let [columns, rows] = [0, 0]
  for (const [, letters = '', row] of sheet.matchAll(/\sr="([A-Z]*)(\d+)"/g)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0)
    columns = Math.max(columns, column, 1)
    rows = Math.max(rows, Number(row))
  }
  return columns * rows
}

function partsOf(zip: Uint8Array, wanted: RegExp, budget: ReadBudget): Promise<Unzipped> {
  return unzip(zip, (name, size) => {
    if (wanted.test(name)) budget.spend('text', size)
    return wanted.test(name)
  })
}

/** No file is unpacked beyond the size that `admit` was told. */
async function unzip(zip: Uint8Array, admit: (name: string, size: number) => boolean): Promise<Unzipped> {
  const [{ unzipSync }, { decode }] = await Promise.all([import('fflate'), import('iconv-lite')])
  // A name that is not marked as UTF-8 is in the zip format's own code page, or from macOS, which does not mark it.
  const filenameDecoder = (name: Uint8Array): string => decode(name, isUtf8(name) ? 'utf8' : 'cp437')
  const sizes = new Map<string, number>()
  // The first pass only reads the list, so a limit is met before any work is done.
  unzipSync(zip, {
    filenameDecoder,
    filter({ name, size, originalSize }) {
      if (admit(name, Math.max(size, originalSize))) sizes.set(name, originalSize)
      return false
    },
  })
  const files = unzipSync(zip, { filenameDecoder, filter: ({ name }) => sizes.has(name) })
  // The library does not notice a password, but what it then unpacks has the wrong length.
  for (const [name, size] of sizes) if (files[name]?.length !== size) throw new Error('The zip is unreadable')
  return files
}
