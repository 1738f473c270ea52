import { describe, expect, test } from 'vitest'
import { isTooShortToMark } from '../../../shared/class-limits'
import { numberAt, sizeOf } from '../../../shared/spans'
import type { Turn } from '../../../shared/vocabulary'
import { answer, type AskCoach } from '../../coach/questions'
import { chooserOf } from '../../engine/choosers'
import type { CodedSet } from '../../engine/codes'
import { replyTo } from '../../engine/rules'
import { seededChance, upTo } from '../../testing/chance'
import { atRandom, counting, halving, handInBy, WEEK_1, type Way } from '../../testing/hand-ins'
import type { HandIn } from '../hand-in/format'
import { assess } from './assess'
import { grade } from './grade'

const coach: AskCoach = async (name, ...args) => answer(name, args)
const assessed = async (handIn: HandIn) => assess(handIn, await grade(handIn, coach))

/** The share of some simulated pupils who get each mark. */
async function sharesOf(set: CodedSet, way: Way, pupils: number): Promise<Partial<Record<string, number>>> {
  const shares: Partial<Record<string, number>> = {}
  for (const pupil of upTo(pupils)) {
    const mark = String((await assessed(handInBy(`P${pupil}`, { set, way }))).attainment)
    shares[mark] = (shares[mark] ?? 0) + 1 / pupils
  }
  return shares
}

test('“too few guesses” never stands beside a mark', async () => {
  const way = atRandom(seededChance(1))
  const sets = [{ ...WEEK_1, games: 1 }, WEEK_1, { ...WEEK_1, games: 1, lessons: ['middle'] as const }]
  const seen = new Set<string>()
  for (const set of sets) {
    for (const pupil of upTo(40)) {
      const { attainment, finding } = await assessed(handInBy(`P${pupil}`, { set, way, lessons: 0 }))
      seen.add(
        `${attainment ? 'mark' : 'none'} ${finding?.kind === 'strategy' ? finding.strategy.kind : finding?.kind}`,
      )
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(['none too-few', 'mark grades']))
  expect(seen).not.toContain('mark too-few')
})

describe.each<[string, CodedSet]>([
  ['HiLo', WEEK_1],
  ['Hot/Cold', { ...WEEK_1, mode: 'hot-cold', bound: 50 }],
  ['the Liar', { ...WEEK_1, chooser: 'liar' }],
])('in three games of %s', (_, set) => {
  test('a pupil who plays as the coach does has got it', async () => {
    const perfect: Way = (_, position) => answer('hint', [position, chooserOf(set).measure, false]).guess
    expect((await sharesOf(set, perfect, 30))['got-it']).toBeGreaterThan(0.95)
  })

  test('one who guesses at random inside the range is nearly there, and never has', async () => {
    const shares = await sharesOf(set, atRandom(seededChance(1)), 200)
    expect(shares['got-it']).toBeUndefined()
    expect(shares.nearly).toBeGreaterThan(0.9)
  })

  test('one who ignores every other reply has not got it yet', async () => {
    const chance = seededChance(2)
    const careless: Way = (...known) => (chance(2) === 0 ? 1 + chance(set.bound) : atRandom(chance)(...known))
    const shares = await sharesOf(set, careless, 50)
    expect(shares['got-it']).toBeUndefined()
    expect(shares['not-yet']).toBeGreaterThan(0.7)
  })
})

test('a halver need not be exact, and is sent to no lesson', async () => {
  const chance = seededChance(3)
  const roughly: Way = (possible) =>
    numberAt(possible, Math.floor(sizeOf(possible) * (0.3 + (chance(100) + chance(100)) / 500)))
  expect((await sharesOf(WEEK_1, roughly, 100))['got-it']).toBeGreaterThan(0.9)
  expect((await assessed(handInBy('Ada'))).guidance).toEqual({ kind: 'halves' })
})

test('one who counts has not got it yet', async () => {
  expect(await assessed(handInBy('Bo', { way: counting }))).toMatchObject({
    attainment: 'not-yet',
    guidance: { kind: 'steps', lesson: 'race' },
  })
})

test('one who guesses ruled-out numbers is not praised for using the replies', async () => {
  const turns = (...guesses: number[]): Turn[] =>
    guesses.map((guess) => ({ guess, reply: replyTo('high-low', guess, guesses.at(-1) ?? 0) }))
  const games = [turns(5, 8, 9, 10, 6), turns(1, 2, 3, 4, 5, 6, 7)].map((each) => ({
    turns: each,
    firstHint: null,
    minutes: 1,
  }))
  const amy = { ...handInBy('Amy', { set: { ...WEEK_1, bound: 10, games: 2 } }), games }
  expect(await assessed(amy)).toMatchObject({ attainment: 'nearly', guidance: { kind: 'ignores' } })
})

test.each([10, 100, 1000])(
  'a set to %i is called too short just when most halvers miss Got it',
  async (bound) => {
    for (const games of bound === 10 ? [1, 3, 5, 6, 7, 10] : [1, 2]) {
      const { 'got-it': share = 0 } = await sharesOf({ ...WEEK_1, bound, games }, halving, 40)
      expect(isTooShortToMark(bound, games), `${games} games: ${share}`).toBe(share < 0.5)
    }
  },
)

test('no game, a tiny range or guesses after a hint are too thin for a mark', async () => {
  const ada = handInBy('Ada', { set: { ...WEEK_1, help: true } })
  const hinted = { ...ada, games: ada.games.map((each) => ({ ...each, firstHint: 0 })) }
  for (const handIn of [
    handInBy('Ada', { games: 0 }),
    handInBy('Ada', { set: { ...WEEK_1, bound: 4 } }),
    hinted,
  ]) {
    expect(await assessed(handIn)).toMatchObject({ attainment: null, guidance: { kind: 'play-on' } })
  }
})

const LESSONS: Partial<CodedSet> = { lessons: ['first-steps', 'middle', 'race'] }
const CHAPTERS: Partial<CodedSet> = { chapters: ['gaps', 'hearts'] }

test.each<[Partial<CodedSet>, Parameters<typeof handInBy>[1], string, object]>([
  [{ games: 0, ...LESSONS }, { lessons: 3 }, 'got-it', { kind: 'all-done' }],
  [{ games: 0, ...LESSONS }, { lessons: 2 }, 'nearly', { lesson: 'race' }],
  [{ games: 0, ...LESSONS }, { lessons: 1 }, 'not-yet', { lesson: 'middle' }],
  [{ games: 0, ...CHAPTERS }, { stars: 2 }, 'got-it', { kind: 'all-done' }],
  [{ games: 0, ...CHAPTERS }, { stars: 1 }, 'nearly', { chapter: 'gaps' }],
  [{ games: 0, ...CHAPTERS }, { stars: 0 }, 'not-yet', { chapter: 'gaps' }],
  [{ ...LESSONS, ...CHAPTERS }, { way: halving, lessons: 2 }, 'nearly', { lesson: 'race' }],
  [{ ...LESSONS, ...CHAPTERS }, { way: counting }, 'not-yet', { kind: 'steps' }],
])(
  'a set of %j, done as %j, is marked by its weakest task: %s',
  async (tasks, work, attainment, guidance) => {
    const handIn = handInBy('Ada', { ...work, set: { ...WEEK_1, ...tasks } })
    expect(await assessed(handIn)).toMatchObject({ attainment, guidance })
  },
)
