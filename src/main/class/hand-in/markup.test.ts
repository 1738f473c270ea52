import { expect, test } from 'vitest'
import { counting, handInBy } from '../../testing/hand-ins'
import { findHandIns } from './find'
import { makeHandIn, readableLine } from './format'

const foundIn = (text: string) => [...findHandIns(text)]

const escaped = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll("'", '&#x27;')
const html = (text: string): string =>
  `<p lang=DE>${escaped(text).replaceAll(' ', '&nbsp;').replace('ë', '&euml;').replace('\n', '<br />')}</p>`
const quotedPrintable = (text: string): string =>
  text
    .replace(/[^!-<>-~\n]/gu, (each) => Buffer.from(each).toString('hex').toUpperCase().replace(/../g, '=$&'))
    .replace(/(?:=..|[^=\n]){20}/g, '$&=\r\n')

const JOURNEYS: Record<string, (text: string) => string> = {
  'a web page': html,
  'a page that was escaped twice': (text) => escaped(html(text)),
  'tags between the letters': (text) =>
    text.replace(/.{1,3}/gu, (run) => `<span style="color: red">${escaped(run)}</span><wbr>&shy;<!-- a -->`),
  'numbered entities': (text) => text.replace(/[^]/gu, (each) => `&#${each.codePointAt(0)};`),
  'quoted-printable': quotedPrintable,
  'a web page in quoted-printable': (text) => quotedPrintable(html(text)),
  'JSON, wrapped': (text) => JSON.stringify({ text: text.replace(/ (?=\w{20})/g, '\r\n') }),
  'JSON in JSON, in ASCII': (text) =>
    JSON.stringify([JSON.stringify(html(text))]).replace(
      /[^ -.0-;=-~]/g,
      (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`,
    ),
}

test.each(Object.entries(JOURNEYS))(
  'after %s an intact hand-in is found, and an edited one caught',
  (_, journey) => {
    for (const name of ["Zoë O'Neil", '李小龙', 'A&B <3', 'x=41']) {
      const handIn = handInBy(name)
      const text = makeHandIn(handIn)
      expect(foundIn(journey(text))).toEqual([{ handIn }])
      for (const edited of [text.replace(/guesses \d/, 'guesses 1'), text.replace(/.{4}OLIH/, 'ZZZZOLIH')]) {
        expect(foundIn(journey(edited))).toMatchObject([{ cause: 'changed' }])
      }
    }
  },
)

test.each(['<b>Al</b>', 'Al &amp; Bo', 'a=20b', 'Al <a b', '&copy;', 'Al\\tom'])(
  'the name %s is not an edit',
  (name) => {
    const handIn = handInBy(name)
    const text = makeHandIn(handIn)
    for (const each of [text, text.replace(/^/gm, '> '), html(text)])
      expect(foundIn(each)).toEqual([{ handIn }])
  },
)

test('a hand-in in an attribute is found', () => {
  const handIn = handInBy('Ada')
  expect(foundIn(`<answer text="${makeHandIn(handIn)}"/>`)).toEqual([{ handIn }])
})

const zoe = handInBy('Zoë')
const [text, line] = [makeHandIn(zoe), readableLine(zoe)]

test.each([
  'Subject: HiLo hand-in: Zoë, 3/3 games',
  'Subject: =?utf-8?Q?HiLo_hand-in:_Zo=C3=AB,_3/3_games?=',
  `Subject: Re: ${text.replace('\n', ' ').slice(0, -20)}`,
  'Betreff: HiLo hand-in: Zoe from 7B, 3/3 games',
  `${line.slice(0, -3)}…`,
  `${line}\t09:41`,
  `<title>${line} - Inbox</title>`,
])('“%s” above a hand-in is no damage', (subject) => {
  expect(foundIn(`${subject}\r\n\r\n${text}`)).toEqual([{ handIn: zoe }])
})

test('a subject is not taken for a missing first line, but may hold the whole hand-in', () => {
  const packed = text.slice(line.length)
  expect(foundIn(`Subject: HiLo hand-in: Zoë, 3/3 games\n${packed}`)).toEqual([{ handIn: zoe }])
  expect(foundIn(`Subject: ${text.replace('\n', ' ')}`)).toEqual([{ handIn: zoe }])
})

test('the lone line of another pupil is still reported', () => {
  const others = [handInBy('Zoë', { way: counting }), { ...zoe, name: 'Zoé' }]
  for (const other of others) {
    expect(foundIn(`${readableLine(other)}\n${text}`)).toEqual([
      { name: other.name, cause: 'cut' },
      { handIn: zoe },
    ])
  }
})

// A search that went back over the text for each piece would outlast the test.
test.each(['<a ', '<a', '<!', '&amp;', '&', '=20', '= ', '\n', '\\', 'Subject: '])(
  '1,000,000 characters of %j are searched in one pass',
  (piece) => expect(foundIn(`${piece.repeat(1e6 / piece.length)}.\n${text}`)).toEqual([{ handIn: zoe }]),
)
