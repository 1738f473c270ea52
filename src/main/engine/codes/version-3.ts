/** Version 3 holds a set with lessons, puzzles or held feedback, as docs/reference/codes.md specifies. */
import { LESSON_FACTS } from '../../../lessons'
import { LESSONS, type LessonId } from '../../../shared/learn'
import { CHAPTERS } from '../../../shared/puzzles'
import { isPlayable } from '../choosers'
import { SET_SEEDS, type Coded, type CodedSet } from './coded'
import { digitsOf, makeWithBound, SETUP_BASES, setupIn, unpack } from './digits'

/** Each lesson at the place of its number, whatever its place in Learn. A set lists its lessons in this order. */
const NUMBERED_LESSONS: LessonId[] = []
for (const lesson of LESSONS) NUMBERED_LESSONS[LESSON_FACTS[lesson].number] = lesson

const BASES = {
  holdsFeedback: 2,
  ...SETUP_BASES,
  sameNumbers: 2,
  games: 11,
  lessons: 2 ** 12,
  chapters: 2 ** 8,
  seed: SET_SEEDS,
}

export function needsVersion3({ holdsFeedback, lessons, chapters }: CodedSet): boolean {
  return holdsFeedback || lessons.length + chapters.length > 0
}

export function makeVersion3(set: CodedSet): string {
  return makeWithBound('3', set.bound, BASES, {
    holdsFeedback: Number(set.holdsFeedback),
    ...digitsOf(set),
    sameNumbers: Number(set.sameNumbers),
    games: set.games,
    lessons: bitsOf(NUMBERED_LESSONS, set.lessons),
    chapters: bitsOf(CHAPTERS, set.chapters),
    seed: set.seed,
  })
}

export function unpackVersion3(fields: bigint): Coded | null {
  const [digits, bound] = unpack(fields, BASES)
  const setup = setupIn(digits)
  if (!setup) return null
  const set = {
    ...setup,
    bound,
    games: digits.games,
    sameNumbers: digits.sameNumbers === 1,
    holdsFeedback: digits.holdsFeedback === 1,
    lessons: itemsIn(NUMBERED_LESSONS, digits.lessons),
    chapters: itemsIn(CHAPTERS, digits.chapters),
    seed: digits.seed,
  }
  const hasTask = set.games + set.lessons.length + set.chapters.length > 0
  return hasTask && isPlayable(set) ? { set } : null
}

function bitsOf<Item>(all: readonly Item[], chosen: readonly Item[]): number {
  return all.reduce((bits, item, place) => bits + (chosen.includes(item) ? 2 ** place : 0), 0)
}

function itemsIn<Item>(all: readonly Item[], bits: number): Item[] {
  return all.filter((_, place) => (bits >> place) % 2 === 1)
}
