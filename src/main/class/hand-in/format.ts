/** A pupil's work, as docs/reference/class.md specifies its text. Hand-ins are the same in every language. */
import { crc32 } from 'node:zlib'
import { STARS_TO_PASS } from '../../../shared/class-limits'
import { MAX_TEXT_LENGTH } from '../../../shared/limits'
import { MODE_FACTS } from '../../../shared/modes'
import { LEVELS_IN_CHAPTER } from '../../../shared/puzzles'
import type { LessonSteps } from '../../../shared/views/class'
import { REPLIES, type Reply, type Turn } from '../../../shared/vocabulary'
import { makeSetCode, needsVersion3, parseSetCode, type CodedSet } from '../../engine/codes'
import { outcomeOf } from '../../engine/game'
import { parseName } from '../../engine/name'
import { repliesOf } from '../../engine/rules'
import { groupBy } from '../group-by'
import { packNumbers, unpackNumbers } from './packing'

type HandedGame = Readonly<{
  turns: readonly Turn[]
  firstHint: number | null
  /** From the start of the run to the end of this game. */
  minutes: number
}>

export type HandIn = Readonly<{
  set: CodedSet
  name: string
  playerTag: number
  runTag: number
  /** 1 for a player's first run at the set. */
  attempt: number
  /** In minutes since 1970. */
  started: number
  /** The finished ones, in order. */
  games: readonly HandedGame[]
  /** For each of the set's lessons. */
  lessons: readonly LessonSteps[]
  /** For each of the set's chapters, the stars at each level. */
  chapters: readonly (readonly number[])[]
}>

export const MINUTE_MS = 60_000

export const HEADING = 'HiLo hand-in:'
// Each mark has letters that the packed part never has.
export const OPENING = 'HILOX'
export const CLOSING = 'OLIH'
const DIVIDER = 'U'
const VERSIONS = ['1', '2']
const CHECK_LENGTH = 8
/** Short enough for a line of a quoted email. */
const GROUP = /.{60}(?=.)/g
const MAX_CODE_POINT = 0x10ffff

/** A set that an older HiLo can play has hand-ins that it can read. */
function versionFor(set: CodedSet): string {
  return needsVersion3(set) ? '2' : '1'
}

/** A reply's number is its place here. */
function repliesIn({ mode }: CodedSet): Reply[] {
  return REPLIES.filter((reply) => repliesOf(MODE_FACTS[mode].rules).includes(reply))
}

export function bySet(handIns: readonly HandIn[]): Map<string, HandIn[]> {
  return groupBy(handIns, ({ set }) => makeSetCode(set))
}

export function hasWork({ games, lessons, chapters }: HandIn): boolean {
  return (
    games.length > 0 || lessons.some(({ done }) => done > 0) || chapters.flat().some((stars) => stars > 0)
  )
}

export function makeHandIn(handIn: HandIn): string {
  const packed = packHandIn(handIn)
  const rest = packed.slice(packed.indexOf(DIVIDER)) + CLOSING
  return `${readableLine(handIn)}\n${OPENING}${versionFor(handIn.set)} ${makeSetCode(handIn.set)} ${rest.replace(GROUP, '$& ')}`
}

export function readableLine({ set, name, attempt, games, lessons, chapters }: HandIn): string {
  const results = games.map(({ turns }) => {
    const outcome = outcomeOf({ ...set, turns, gaveUp: true })
    return outcome === 'won'
      ? `${turns.length}`
      : `${turns.length} ${outcome === 'lost' ? 'lost' : 'given up'}`
  })
  const share = (some: number, all: number, things: string): string[] =>
    all > 0 ? [`${some}/${all} ${things}`] : []
  const tasks = [
    ...lessons.map(({ done, steps }) => done === steps),
    ...chapters.map((stars) => stars.reduce((sum, each) => sum + each) >= STARS_TO_PASS),
  ]
  return [
    `${HEADING} ${name}`,
    ...share(games.length, set.games, 'games'),
    ...(games.length > 0 ? [`guesses ${results.join(', ')}`] : []),
    ...share(tasks.filter(Boolean).length, tasks.length, 'tasks'),
    ...(attempt > 1 ? [`attempt ${attempt}`] : []),
  ].join(', ')
}

/** Collecting, storing and grading each know a hand-in by its packed text, so that is made only once. */
const packedTexts = new WeakMap<HandIn, string>()

/** What stands between the opening and the closing, in bare letters and digits. Only equal hand-ins share it. */
export function packHandIn(handIn: HandIn): string {
  const packed = packedTexts.get(handIn) ?? pack(handIn)
  packedTexts.set(handIn, packed)
  return packed
}

function pack({ set, name, playerTag, runTag, attempt, started, games, lessons, chapters }: HandIn): string {
  const replies = repliesIn(set)
  const counted = (numbers: number[]): number[] => [numbers.length, ...numbers]
  const numbers = [
    ...[playerTag, runTag, attempt, started],
    ...counted(Array.from(name, (character) => character.codePointAt(0) ?? 0)),
    ...lessons.flatMap(({ done, steps }) => [done, steps]),
    ...chapters.flat(),
    ...games.flatMap(({ turns, firstHint, minutes }) => [
      minutes,
      (firstHint ?? -1) + 1,
      ...counted(turns.map(({ guess, reply }) => (guess - 1) * replies.length + replies.indexOf(reply))),
    ]),
  ]
  const body = versionFor(set) + makeSetCode(set).replaceAll('-', '') + DIVIDER + packNumbers(numbers)
  return body + checkOf(body)
}

export function unpackHandIn(packed: string): HandIn | { problem: 'changed' | 'newer' } {
  const body = packed.slice(0, -CHECK_LENGTH)
  if (body === '' || packed !== body + checkOf(body)) return { problem: 'changed' }
  if (!VERSIONS.includes(body.charAt(0))) return { problem: 'newer' }

  const [code = '', characters = ''] = body.slice(1).split(DIVIDER, 2)
  const set = parseSetCode(code)
  const handIn = set && readNumbers(set, unpackNumbers(characters) ?? [])
  // Packing it again shows that nothing was missing or left over.
  return handIn && packHandIn(handIn) === packed ? handIn : { problem: 'changed' }
}

function readNumbers(set: CodedSet, numbers: number[]): HandIn | null {
  const replies = repliesIn(set)
  let at = 0
  const next = (): number => numbers[at++] ?? 0
  const counted = (count = next()): number[] => numbers.slice(at, (at += count))

  const fields = { playerTag: next(), runTag: next(), attempt: next(), started: next() }
  const name = parseName(
    counted()
      .slice(0, MAX_TEXT_LENGTH)
      .map((point) => String.fromCodePoint(Math.min(point, MAX_CODE_POINT)))
      .join(''),
  )
  const lessons = set.lessons.map(() => ({ done: next(), steps: next() }))
  const chapters = set.chapters.map(() => Array.from({ length: LEVELS_IN_CHAPTER }, next))
  const games: HandedGame[] = []
  while (at < numbers.length && games.length < set.games) {
    const [minutes, hint] = [next(), next()]
    const turns = counted().map((turn) => ({
      guess: Math.floor(turn / replies.length) + 1,
      reply: replies[turn % replies.length] ?? 'correct',
    }))
    games.push({ turns, firstHint: hint === 0 ? null : hint - 1, minutes })
  }
  return name === null ? null : { set, name, ...fields, games, lessons, chapters }
}

/** A CRC changes with any one character. */
function checkOf(body: string): string {
  return crc32(body).toString(16).toUpperCase().padStart(CHECK_LENGTH, '0')
}
