import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MODE_FACTS } from '../../../shared/modes'
import { parseName } from '../../engine/name'
import { repliesOf } from '../../engine/rules'
import { upTo } from '../../testing/chance'
import { codedSets, setsWithTasks } from '../../testing/coded'
import { counting, handInBy, WEEK_1 } from '../../testing/hand-ins'
import { hiddenIn } from './dealing'
import { findHandIns } from './find'
import { makeHandIn, readableLine, type HandIn } from './format'

const foundIn = (text: string) => [...findHandIns(text)]

const names = fc
  .oneof(fc.string({ maxLength: 40 }), fc.string({ unit: 'grapheme', maxLength: 12 }))
  .map(parseName)
  .filter((name) => name !== null)
const tags = fc.nat(2 ** 32 - 1)

const handIns: fc.Arbitrary<HandIn> = fc.oneof(codedSets, setsWithTasks).chain((set) => {
  const turn = fc.record({
    guess: fc.integer({ min: 1, max: set.bound }),
    reply: fc.constantFrom(...repliesOf(MODE_FACTS[set.mode].rules)),
  })
  const game = fc.record({
    turns: fc.array(turn, { maxLength: 8 }),
    firstHint: fc.option(fc.nat(8)),
    minutes: fc.nat(5000),
  })
  return fc.record({
    set: fc.constant(set),
    name: names,
    playerTag: tags,
    runTag: tags,
    attempt: fc.integer({ min: 1, max: 20 }),
    started: fc.nat(2 ** 26),
    games: fc.array(game, { maxLength: Math.min(set.games, 3) }),
    lessons: fc.tuple(...set.lessons.map(() => fc.record({ done: fc.nat(6), steps: fc.constant(6) }))),
    chapters: fc.tuple(...set.chapters.map(() => fc.array(fc.nat(3), { minLength: 6, maxLength: 6 }))),
  })
})

const wrapped = (text: string, width: number): string =>
  text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'gm'), '$1\n')
const latin1 = (text: string): string => Buffer.from(text, 'latin1').toString()

const JOURNEYS: Record<string, (text: string) => string> = {
  'a chat log': (text) => text.replace(/^/gm, '[01/03/2026, 09:41:07] Sam (7B): '),
  'an email, quoted twice': (text) =>
    `Subject: HiLo hand-in: mine\n\n${wrapped(text, 68).replace(/^/gm, '> > ')}\n-- \nSent from my phone`,
  'a hard wrap': (text) => text.replace(/.{25}/g, '$&\r\n> '),
  'a spreadsheet cell': (text) => `1/3/2026 9:41\t"${text.replaceAll('"', '""')}"\t7B`,
  'a one-line field': (text) => text.replace('\n', ' '),
  'a word processor': (text) =>
    `“${text.replaceAll('-', '–').replaceAll("'", '’').replaceAll(' ', '\u00a0')}”`,
  'chat markup': (text) => `\`\`\`\n${text.replace(/[*_~]/g, '')}\n\`\`\``,
  'lower case': (text) => text.toLowerCase(),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').toString(),
  'Windows-1252': latin1,
}

test('a hand-in keeps its meaning', () => {
  const text = `HiLo hand-in: Ada, 3/3 games, guesses 7, 6, 7
HILOX1 24RW-4SKW-GNHM UVTKPNTS9SNMNYHZF1WVVVJW13H4M6H6107N9S4X6Z7R8Z8T8306M9GESBQA X9Z9507N9T4J2M3X3M4Z3D14BEAE9OLIH`
  expect(makeHandIn(handInBy('Ada'))).toBe(text)
  expect(foundIn(text)).toEqual([{ handIn: handInBy('Ada') }])
})

test('a set deals the same games on every release', () => {
  expect(upTo(2, 0).map((index) => hiddenIn(WEEK_1, 7, index).secret)).toEqual([63, 49, 100])
  expect(hiddenIn({ ...WEEK_1, chooser: 'liar' }, 7, 0)).toEqual({ secret: 19, lieAt: 0 })
})

test('pupils get numbers of their own from the whole range, unless the set says otherwise', () => {
  const numbersIn = (sameNumbers: boolean) =>
    new Set(upTo(1000).map((run) => hiddenIn({ ...WEEK_1, sameNumbers }, run, 0).secret))
  expect(numbersIn(false)).toEqual(new Set(upTo(100)))
  expect(numbersIn(true).size).toBe(1)
})

test('three games of halving at 1 to 100 fit in 300 characters, even with a name of 40 letters', () => {
  const lengths = upTo(300).map((id) => makeHandIn(handInBy('W'.repeat(40), { id: String(id) })).length)
  expect(Math.max(...lengths)).toBeLessThanOrEqual(300)
})

test('a hand-in round-trips', () => {
  fc.assert(
    fc.property(handIns, (handIn) => void expect(foundIn(makeHandIn(handIn))).toEqual([{ handIn }])),
    { numRuns: 300 },
  )
})

test.each(Object.entries(JOURNEYS))('hand-ins are found after %s', (_, journey) => {
  const sent = ["Zoë O'Brien-Núñez", '李小龙', '*Sam_1*, "the" 2nd', 'مريم'].map((name) => handInBy(name))
  const text = sent.map((handIn) => journey(makeHandIn(handIn))).join('\n')
  expect(foundIn(text)).toEqual(sent.map((handIn) => ({ handIn })))
})

test('no one changed character gives another hand-in, and among the packed letters each is reported', () => {
  fc.assert(
    fc.property(handIns, fc.constantFrom(...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ ?'), (handIn, other) => {
      const text = makeHandIn(handIn)
      for (const [at, own] of text.split('').entries()) {
        const found = foundIn(text.slice(0, at) + other + text.slice(at + 1))
        const isPacked = at > text.indexOf('\n') && /\w/.test(own) && own !== other
        if (isPacked) expect(found).toMatchObject([{ cause: expect.any(String) }])
        else for (const each of found) if ('handIn' in each) expect(each.handIn).toEqual(handIn)
      }
    }),
    { numRuns: 25 },
  )
})

test('damage is told with its cause and its owner, and spoils no neighbour', () => {
  const [ada, bo] = [makeHandIn(handInBy('Ada')), makeHandIn(handInBy('Bo'))]
  const beforeBo = (text: string) => foundIn(`${text}\n${bo}`)
  const sound = { handIn: handInBy('Bo') }

  expect(beforeBo(ada.slice(0, -30))).toMatchObject([{ name: 'Ada' }, sound])
  expect(foundIn(ada.slice(0, -30))).toEqual([{ name: 'Ada', cause: 'cut' }])
  expect(beforeBo(ada.slice(0, ada.indexOf('\n')))).toEqual([{ name: 'Ada', cause: 'cut' }, sound])
  expect(beforeBo(ada.replace('Ada', 'Cy'))).toEqual([{ name: 'Cy', cause: 'changed' }, sound])
  expect(beforeBo(ada.replace(/guesses \d/, 'guesses 1'))).toEqual([{ name: 'Ada', cause: 'changed' }, sound])
})

test('hand-ins whose lines a chat has shuffled are all whole, and an edited one is still caught', () => {
  const sent = ['Al', 'Alan', 'Zoë', '李小龙', '王芳'].map((name) => handInBy(name, { id: name.slice(0, 2) }))
  const lines = sent.flatMap((handIn) => makeHandIn(handIn).split('\n'))
  fc.assert(
    fc.property(fc.shuffledSubarray(lines, { minLength: lines.length }), (chat) => {
      expect(new Set(foundIn(chat.join('\n')))).toEqual(new Set(sent.map((handIn) => ({ handIn }))))
    }),
  )
  const [eva, fin] = [handInBy('Eva'), handInBy('Fin')]
  const [packed, edited] = [
    makeHandIn(eva).split('\n')[1],
    makeHandIn(fin).replace(/guesses \d/, 'guesses 0'),
  ]
  expect(foundIn([readableLine(eva), edited, packed].join('\n'))).toEqual([
    { name: 'Fin', cause: 'changed' },
    { handIn: eva },
  ])
})

test('a first line that a subject or a reply repeats is no damage, but a namesake’s lone line is', () => {
  const sam = handInBy('Sam')
  const [text, line] = [makeHandIn(sam), readableLine(sam)]
  expect(foundIn(`Subject: ${line}\r\n\r\n${text}\nTeacher, replying to ${line} \nThanks!`)).toEqual([
    { handIn: sam },
  ])
  expect(foundIn(`${text}\n${readableLine(handInBy('Sam', { way: counting }))}`)).toEqual([
    { handIn: sam },
    { name: 'Sam', cause: 'cut' },
  ])
})

test('arbitrary text holds no hand-in, and never throws', () => {
  const pieces = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('HiLo hand-in: ', ', 1/3 games', 'HILOX1', 'U', 'OLIH'),
  )
  fc.assert(
    fc.property(fc.array(pieces), (text) => foundIn(text.join('')).every((each) => 'cause' in each)),
    { numRuns: 500 },
  )
})

// A search that went back over the text for each piece would outlast the test.
test.each([
  'H',
  'H ',
  ' ',
  ', ',
  'HiLo hand-in: ',
  'HiLo hand-in: x, 1/1 game',
  'HILOX1',
  'HILOX1 OLIH',
  'HILO>>>>',
])('300,000 characters of “%s” are searched in one pass', (piece) => {
  const found = foundIn(`${piece.repeat(3e5 / piece.length)}\n${makeHandIn(handInBy('Ada'))}`)
  expect(found.at(-1)).toEqual({ handIn: handInBy('Ada') })
})
