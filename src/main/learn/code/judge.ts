/** Judges a search by what it does on every small row of cards, never by how it reads. */
import type { SearchTask, TestTally } from '../../../shared/views/learn-code'
import type { Crash, Search, SearchRun } from './run'

export interface TestCase {
  cards: readonly number[]
  target: number
  expected: number
}

export type SearchFault =
  | Crash
  | { kind: 'endless' }
  | { kind: 'wrong'; result: number }
  | { kind: 'slow'; looks: number; most: number }

export interface FailedCase extends TestCase {
  fault: SearchFault
  run: SearchRun
}

const SIZES = [0, 1, 2, 3, 4, 5, 6, 7, 8]
/** Far enough apart for a target between any two, and for no card to pass for an index. */
const SPACING = 10

/** Every sorted row of a size, given that only the order of the cards matters. */
function rowsOf(size: number, mayRepeat: boolean): number[][] {
  if (size === 0) return [[]]
  return rowsOf(size - 1, mayRepeat).flatMap((row) => {
    const last = row.at(-1) ?? 0
    return [[...row, last + SPACING], ...(mayRepeat && row.length > 0 ? [[...row, last]] : [])]
  })
}

/** Smallest first. Each row is searched for each of its cards, and then between them and beyond both ends. */
function casesOf(mayRepeat: boolean, answer: (cards: number[], target: number) => number): TestCase[] {
  return SIZES.flatMap((size) => rowsOf(size, mayRepeat)).flatMap((cards) => {
    const present = [...new Set(cards)]
    const absent = [0, ...present].map((card) => card + SPACING / 2)
    return [...present, ...absent].map((target) => ({ cards, target, expected: answer(cards, target) }))
  })
}

const CASES: Record<SearchTask, TestCase[]> = {
  find: casesOf(false, (cards, target) => cards.indexOf(target)),
  first: casesOf(true, (cards, target) => cards.indexOf(target)),
  place: casesOf(false, (cards, target) => cards.filter((card) => card < target).length),
}

export function faultIn({ last, crash }: SearchRun, { cards, expected }: TestCase): SearchFault | null {
  if (crash) return crash
  if (last.result === null) return { kind: 'endless' }
  if (last.result !== expected) return { kind: 'wrong', result: last.result }
  const [looks, most] = [last.trace.length, Math.ceil(Math.log2(cards.length + 1))]
  return looks > most ? { kind: 'slow', looks, most } : null
}

/** The smallest case that it gets wrong or, with none, the smallest on which it is slower than halving. */
export function smallestFailure(search: Search, task: SearchTask): FailedCase | null {
  let slow: FailedCase | null = null
  for (const test of CASES[task]) {
    const run = search(test.cards, test.target)
    const fault = faultIn(run, test)
    if (fault?.kind === 'slow') slow ??= { ...test, fault, run }
    else if (fault) return { ...test, fault, run }
  }
  return slow
}

/** Counts the tests of each size, and how many a search passes if one is given. */
export function talliesOf(task: SearchTask, search?: Search): TestTally[] {
  return SIZES.map((size) => {
    const tests = CASES[task].filter(({ cards }) => cards.length === size)
    const passed = search && tests.filter((test) => !faultIn(search(test.cards, test.target), test))
    return { size, count: tests.length, passed: passed?.length ?? null }
  })
}
