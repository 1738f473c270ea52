import { strToU8, zipSync } from 'fflate'
import { mkdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import writeXlsxFile from 'write-excel-file/node'
import { loadFiles } from '../../../shared/hand-in-files'
import { upTo } from '../../testing/chance'
import { handInBy } from '../../testing/hand-ins'
import { scratchFolder } from '../../testing/harness'
import { findHandIns } from '../hand-in/find'
import { makeHandIn } from '../hand-in/format'
import type { PastLimit } from './limits'
import { onDisk, readFiles, readPasted, readPaths, type Delivery } from './read'

type Files = Record<string, string | Uint8Array>

const MEGABYTE = 2 ** 20
const fixture = (name: string): Buffer => readFileSync(join(import.meta.dirname, 'fixtures', name))
const by = (name: string): string => makeHandIn(handInBy(name))

function zip(files: Files): Uint8Array {
  const entries = Object.entries(files).map(([name, each]) => [
    name,
    typeof each === 'string' ? strToU8(each) : each,
  ])
  return zipSync(Object.fromEntries(entries), { level: 1 })
}

function email(subject: string, body: string, attachments: Files): string {
  const parts = Object.entries(attachments).map(
    ([name, content]) =>
      `Content-Type: application/octet-stream\nContent-Disposition: attachment; filename="${name}"\n` +
      `Content-Transfer-Encoding: base64\n\n${Buffer.from(content).toString('base64')}`,
  )
  const head = `Subject: ${subject}\nContent-Type: multipart/mixed; boundary=b\n`
  return `${[head, `Content-Type: text/plain\n\n${body}`, ...parts].join('\n--b\n')}\n--b--\n`
}

function folderOf(files: Files): string {
  const folder = scratchFolder()
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

/** Whose hand-ins came, and the causes of any damage. */
function summaryOf(reading: Delivery[]) {
  const finds = reading.flatMap((each) => ('text' in each ? [...findHandIns(each.text)] : []))
  const filesThatAre = (kind: string) =>
    reading.flatMap((each) => ('kind' in each && each.kind === kind ? each.file : []))
  const found = finds.map((each) => ('cause' in each ? each.cause : each.handIn.name))
  return { found, skipped: filesThatAre('skipped'), unreadable: filesThatAre('unreadable') }
}

const refused = ({ refusal }: PastLimit) => ({ refusal })

/** Opening and dropping must agree. */
async function read(files: Files | string) {
  const folder = typeof files === 'string' ? files : folderOf(files)
  const opened = await readPaths([folder]).catch(refused)
  const dropped = await loadFiles([onDisk(folder)])
  expect('refusal' in dropped ? dropped : await readFiles(dropped).catch(refused)).toEqual(opened)
  return 'refusal' in opened ? opened : summaryOf(opened)
}

const just = (...found: string[]) => ({ found, skipped: [], unreadable: [] })

test.each(['base64.eml', 'wrapped.eml', 'spaces.html', 'word.docx'])('%s gives its hand-in', async (name) => {
  expect(await read({ [name]: fixture(name) })).toEqual(just("Zoë O'Neil"))
})

test.each([
  ['broken-line.rtf', ['Ada']],
  ['wrapped.json', ['Ben']],
  ['online.docx', ['Cara']],
  ['interleaved.txt', ['Eva', 'Fin']],
])('%s is not taken for changed', async (name, pupils) => {
  expect(await read({ [name]: fixture(name) })).toEqual(just(...pupils))
})

test('a text is read in any encoding, and as RTF under any name', async () => {
  const page = `\ufeff<p>${by('Zoë').replaceAll(' ', '&nbsp;')}</p>`
  const fonts = String.raw`{\fonttbl\f0\fswiss\fcharset0 Helvetica;\f1\fnil\fcharset134 SimSun;}`
  const body = by('Zoë 李')
    .replace('ë', String.raw`\'eb`)
    .replace('李', String.raw`{\f1 \'c0\'ee}`)
    .replace(/\n| (?=\w{20})/g, '\\\n')
  const files = {
    'a.html': Buffer.from(page, 'utf16le'),
    'b.html': Buffer.from(page, 'utf16le').swap16(),
    'c.txt': Buffer.from(by('Zoë'), 'latin1'),
    'd.rtf': by('Zoë'),
    'e.txt': String.raw`{\rtf1\ansi\ansicpg1252${fonts}\f0\fs24 ${body}}`,
  }
  expect(await read(files)).toEqual(just('Zoë', 'Zoë', 'Zoë', 'Zoë', 'Zoë 李'))
})

test.each([
  ['macOS', 'Zo\xc3\xab'],
  ['Windows', 'Zoe\x89'],
])('a name in a zip from %s keeps its accent', async (_, bytes) => {
  const marked = Buffer.from(zip({ 'ZZZZ.png': '' })).toString('latin1')
  const content = Buffer.from(marked.replaceAll('ZZZZ', bytes), 'latin1')
  expect(await readFiles([{ name: 'a.zip', content }])).toEqual([
    { kind: 'skipped', file: expect.stringMatching(/^a.zip\/Zoe?ë.png$/) },
  ])
})

test('a school system’s zip gives each pupil’s file by its path, and not the litter', async () => {
  const folder = folderOf({ 'lms.zip': fixture('lms.zip'), 'Thumbs.db': '', '~$word.docx': '' })
  expect(await read(folder)).toEqual(just(expect.stringMatching(/^Zo/), 'ben'))
  expect(await readPaths([folder])).toMatchObject([
    { file: 'lms.zip/Ada/handin.txt' },
    { file: 'lms.zip/Ben/handin.txt' },
  ])
})

test('a form’s spreadsheet gives the hand-ins on every sheet', async () => {
  const sheet = (name: string) => ({
    sheet: name,
    data: [
      ['Id', 'Answer'],
      [1, by(name)],
    ],
  })
  const form = await writeXlsxFile([sheet('Ada'), sheet('李小龙')]).toBuffer()
  expect(await read({ 'FORM.XLSX': form })).toEqual(just('Ada', '李小龙'))
})

test('a document gives what it shows, without tracked deletions', async () => {
  const runs = by('Ada').replace(/.{7}/g, '<w:r><w:t>$&</w:t></w:r><w:delText>9</w:delText>')
  const odt = zip({ 'content.xml': `<text:p>${by('Bo').replaceAll(' ', '<text:s/>')}</text:p>` })
  expect(await read({ 'a.docx': zip({ 'word/document.xml': runs }), 'b.odt': odt })).toEqual(
    just('Ada', 'Bo'),
  )
})

test('containers are opened inside each other, and an email is one text', async () => {
  const mail = email(by('Ada').slice(0, 80).replace('\n', ' '), 'See attached', {
    'work.zip': zip({ 'Ada.txt': by('Ada'), 'word.docx': fixture('word.docx') }),
    'cat.png': 'a cat',
  })
  const folder = folderOf({ 'all.zip': zip({ '7B.zip': zip({ 'mail.eml': mail }) }) })
  expect(await read(folder)).toEqual({
    ...just('Ada', "Zoë O'Neil"),
    skipped: ['all.zip/7B.zip/mail.eml/cat.png'],
  })
  expect(await readPaths([folder])).toMatchObject([{ file: 'all.zip/7B.zip/mail.eml' }, { kind: 'skipped' }])
})

test('what cannot hold a hand-in is named, and counts against no limit', async () => {
  const photo = new Uint8Array(12 * MEGABYTE)
  const many = Object.fromEntries(upTo(2001).map((number) => [`${number}.jpg`, '']))
  const folder = folderOf({
    'a.docx': zip({ 'word/document.xml': by('Ada'), 'word/media/image1.png': photo }),
    'b.zip': zip({ 'photo.HEIC': photo, ...many, Bo: by('Bo') }),
    'c.mp4': '',
  })
  truncateSync(join(folder, 'c.mp4'), 300 * MEGABYTE)
  expect(await read(folder)).toEqual({
    ...just('Ada', 'Bo'),
    skipped: ['b.zip/photo.HEIC', ...Object.keys(many).map((name) => `b.zip/${name}`), 'c.mp4'],
  })
})

test('a damaged or locked container is named, and stops no other file', async () => {
  const broken = {
    'cut.zip': fixture('lms.zip').subarray(0, 300),
    'empty.docx': '',
    'locked.zip': fixture('locked.zip'),
    'other.docx': fixture('lms.zip'),
    'other.xlsx': fixture('word.docx'),
  }
  expect(await read({ ...broken, 'z.txt': by('Ada') })).toEqual({
    ...just('Ada'),
    unreadable: Object.keys(broken),
  })
})

test('the limits apply to what is unpacked', async () => {
  const half = new Uint8Array(6 * MEGABYTE)
  const tooLarge = { refusal: 'too-large' }
  expect(await read({ 'a.zip': zip({ 'a.txt': half, 'b.zip': zip({ 'b.txt': half }) }) })).toEqual(tooLarge)
  expect(await read({ 'a.txt': half, 'a.docx': zip({ 'word/document.xml': half }) })).toEqual(tooLarge)
  expect(await read({ 'a.txt': half, 'a.xlsx': zip({ 'xl/sharedStrings.xml': half }) })).toEqual(tooLarge)
  expect(await read({ 'a.xlsx': zip({ 'xl/worksheets/sheet1.xml': '<c r="XFD1048576"/>' }) })).toEqual(
    tooLarge,
  )
  expect(() => readPasted(' '.repeat(11 * MEGABYTE))).toThrow('too-large')
  const many = Object.fromEntries(upTo(2001).map((number) => [`${number}.txt`, '']))
  expect(await read({ 'a.zip': zip(many) })).toEqual({ refusal: 'too-many-files' })
})

test('a zip that understates its size is not unpacked beyond it', async () => {
  const bomb = Buffer.from(zip({ 'a.txt': new Uint8Array(20 * MEGABYTE) }))
  const UNPACKED_SIZE = bomb.lastIndexOf('PK\x01\x02') + 24
  bomb.writeUInt32LE(100, UNPACKED_SIZE)
  expect(await readFiles([{ name: 'a.zip', content: bomb }])).toMatchObject([{ text: '\0'.repeat(100) }])
})

test('zips inside zips, and links in a circle, come to an end', async () => {
  const deep = upTo(12).reduce((inner) => zip({ 'a.zip': inner }), zip({ 'a.txt': by('Ada') }))
  expect(await read({ 'a.zip': deep })).toEqual({
    ...just(),
    unreadable: [Array(10).fill('a.zip').join('/')],
  })
  const folder = scratchFolder()
  for (const name of ['a', 'b']) symlinkSync(folder, join(folder, name), 'junction')
  await expect(readPaths([folder])).rejects.toThrow('too-many-files')
})
