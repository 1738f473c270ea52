/** Version 3 holds a set with lessons, puzzles or held feedback, as docs/reference/codes.md specifies. */
import { LESSON_FACTS } from '../../../lessons'
import { LESSONS, type LessonId } from '../../../shared/learn'
import { CHAPTERS } from '../../../shared/puzzles'
import { isPlayable } from '../choosers'
import { CHOOSER_NUMBERS, keyNumbered, MODE_NUMBERS, SET_SEEDS, type Coded, type CodedSet } from './coded'
import { makeWithBound, unpack } from './digits'

/** Each lesson at the place of its number, whatever its place in Learn. A set lists its lessons in this order. */
const NUMBERED_LESSONS: LessonId[] = []
for (const lesson of LESSONS) NUMBERED_LESSONS[LESSON_FACTS[lesson].number] = lesson

const BASES = {
  holdsFeedback: 2,
  help: 2,
  mode: 4,
  chooser: 4,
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
    help: Number(set.help),
    mode: MODE_NUMBERS[set.mode],
    chooser: CHOOSER_NUMBERS[set.chooser],
    sameNumbers: Number(set.sameNumbers),
    games: set.games,
    lessons: bitsOf(NUMBERED_LESSONS, set.lessons),
    chapters: bitsOf(CHAPTERS, set.chapters),
    seed: set.seed,
  })
}

export function unpackVersion3(fields: bigint): Coded | null {
  const [digits, bound] = unpack(fields, BASES)
  const mode = keyNumbered(MODE_NUMBERS, digits.mode)
  const chooser = keyNumbered(CHOOSER_NUMBERS, digits.chooser)
  if (!mode || !chooser) return null
  const set = {
    mode,
    chooser,
    bound: Number(bound),
    games: digits.games,
    help: digits.help === 1,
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
