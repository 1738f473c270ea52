import { expect, test } from 'vitest'
import { sourceOf } from '../../../renderer/learn/code/listings'
import type { SearchTask } from '../../../shared/views/learn-code'
import { drawItem } from '../../engine/chance'
import { seededChance, upTo } from '../../testing/chance'
import { inJavaScript, inPython, PYTHON, type RealOutcome, type RealSearch } from '../../testing/listings'
import { BUGS } from '../../../lessons/bugs/steps'
import { edited, nested, syntaxErrorIn } from './editing'
import { faultyGap, misplacedLine } from './hints'
import { smallestFailure, talliesOf } from './judge'
import {
  CORRECT,
  gapsOf,
  LINES_WITH_ANSWER,
  optionsOf,
  withFills,
  type Fills,
  type Program,
} from '../../../shared/learn-program'
import { compile, run } from './run'

const WITH_ANSWER: Program = withFills(
  { ...CORRECT, lines: LINES_WITH_ANSWER },
  { onMatch: 'high = mid - 1', missing: 'answer' },
)
const HALF_OPEN: Fills = { high: 'len(cards)', loop: 'low < high', goLeft: 'mid' }

function everyFilling(layout: Program): Program[] {
  return gapsOf(layout).reduce(
    (programs, gap) =>
      programs.flatMap((each) => optionsOf(layout, gap).map((text) => withFills(each, { [gap]: text }))),
    [layout],
  )
}

/** Each bit of `repeats` makes a card equal to the one before it. */
function casesFor(task: SearchTask) {
  const rows = upTo(8, 0).flatMap((size) =>
    upTo(task === 'first' && size > 0 ? 2 ** (size - 1) - 1 : 0, 0).map((repeats) => {
      let card = 0
      return upTo(size).map((place) => (card += (repeats >> (size - place)) & 1 ? 0 : 10))
    }),
  )
  return rows.flatMap((cards) => {
    const targets = upTo((cards.at(-1) ?? 0) / 5 + 1).map((step) => 5 * step)
    return targets
      .sort((one, other) => (one % 10) - (other % 10))
      .map((target) => {
        const place = [...cards, Infinity].findIndex((card) => card >= target)
        return { cards, target, expected: task === 'place' || cards[place] === target ? place : -1 }
      })
  })
}

const HALVING_LOOKS = [0, 1, 2, 2, 3, 3, 3, 3, 4]

function realSearches(programs: Program[]): RealSearch[] {
  return inJavaScript(programs.map((program) => sourceOf(program, 'javascript')))
}

function realVerdict(search: RealSearch, cases: ReturnType<typeof casesFor>): string {
  let slow: string | undefined
  for (const { cards, target, expected } of cases) {
    const outcome = search(cards, target)
    if (typeof outcome === 'string') return `${outcome} ${cards} ${target}`
    if (outcome[0] !== expected) return `wrong ${cards} ${target}`
    if (outcome[1] > (HALVING_LOOKS[cards.length] ?? 0)) slow ??= `slow ${cards} ${target}`
  }
  return slow ?? 'right'
}

function verdict(program: Program, task: SearchTask = 'find'): string {
  const failure = smallestFailure(compile(program), task)
  return failure ? `${failure.fault.kind} ${failure.cards} ${failure.target}` : 'right'
}

/** The right lines after a few seeded slips, where that leaves something to run. */
function disordered(count: number): Program[] {
  const chance = seededChance(22)
  const programs = upTo(count).map(() =>
    upTo(1 + chance(4)).reduce((draft) => {
      const { statement } = drawItem(CORRECT.lines, chance)
      const kind = drawItem(['place', 'place', 'indent', 'outdent', 'remove'] as const, chance)
      return edited(
        draft,
        kind === 'place' ? { kind, statement, at: chance(draft.lines.length) } : { kind, statement },
      )
    }, CORRECT),
  )
  return programs.map(nested).filter((program) => !syntaxErrorIn(program))
}

const BATCH = 500

test.for([
  [['find', 'place'], CORRECT, 25_920],
  [['first'], WITH_ANSWER, 64_800],
] as const)(
  'for %j, the judge agrees with JavaScript on every filling of the gaps',
  { timeout: 300_000 },
  ([tasks, layout, count]) => {
    const programs = everyFilling(layout)
    const suites = tasks.map((task) => ({ task, cases: casesFor(task) }))
    expect(programs).toHaveLength(count)
    for (const { task, cases } of suites)
      expect(talliesOf(task).reduce((sum, tally) => sum + tally.count, 0)).toBe(cases.length)
    while (programs.length > 0) {
      const batch = programs.splice(0, BATCH)
      const searches = realSearches(batch)
      for (const { task, cases } of suites)
        expect(batch.map((program) => verdict(program, task))).toEqual(
          searches.map((search) => realVerdict(search, cases)),
        )
    }
  },
)

test('the judge agrees with JavaScript on lines in the wrong order', () => {
  const [programs, cases] = [disordered(3000), casesFor('find')]
  const verdicts = programs.map((program) => verdict(program))
  expect(verdicts).toEqual(realSearches(programs).map((search) => realVerdict(search, cases)))
  expect(new Set(verdicts.map((each) => each.split(' ')[0]))).toEqual(
    new Set(['right', 'wrong', 'endless', 'unset', 'no-result']),
  )
})

test('the Python listings do what the stepper shows', ({ skip }) => {
  if (!PYTHON) return skip('Python 3 is not installed')
  const chance = seededChance(3)
  const fillings = [...everyFilling(CORRECT), ...everyFilling(WITH_ANSWER)]
  const programs = [...upTo(1000).map(() => drawItem(fillings, chance)), ...disordered(500)]
  const cases = casesFor('find')
  const jobs = programs.map((program) => {
    const { cards, target } = smallestFailure(compile(program), 'find') ?? drawItem(cases, chance)
    return { program, cards, target }
  })
  jobs.push(
    ...[CORRECT, WITH_ANSWER, withFills(CORRECT, HALF_OPEN)].flatMap((program) =>
      cases.map((each) => ({ program, ...each })),
    ),
  )
  const shown = jobs.map(({ program, cards, target }): RealOutcome => {
    const { last, crash } = run(program, cards, target)
    return crash?.kind ?? (last.result === null ? 'endless' : [last.result, last.trace.length])
  })
  expect(
    inPython(
      PYTHON,
      jobs.map(({ program, cards, target }) => [sourceOf(program, 'python'), cards, target]),
    ),
  ).toEqual(shown)
})

test.for<[Fills, string, string | undefined]>([
  [HALF_OPEN, 'right', undefined],
  [{ mid: '(low + high + 1) // 2', ifSmall: 'cards[mid] <= target' }, 'right', undefined],
  [{ loop: 'low < high' }, 'wrong 10 10', 'loop'],
  [{ high: 'len(cards)' }, 'outside  5', 'high'],
  [{ goRight: 'mid' }, 'endless 10 15', 'goRight'],
  [{ mid: 'low' }, 'slow 10,20,30 30', 'mid'],
  [{ ...HALF_OPEN, goLeft: 'mid - 1' }, 'wrong 10,20 10', 'goLeft'],
  [{ ...HALF_OPEN, low: '1', missing: '0' }, 'wrong  5', 'missing'],
])('%o is judged “%s”, and its hint is %s', ([fills, expected, hint]) => {
  const program = withFills(CORRECT, fills)
  expect([verdict(program), faultyGap(program, 'find')]).toEqual([expected, hint])
})

test('a hint names the first line that is out of place, whichever end is marked first', () => {
  const swapped = edited(CORRECT, { kind: 'up', statement: 'high' })
  expect([verdict(swapped), misplacedLine(swapped)]).toEqual(['right', undefined])
  expect(misplacedLine(edited(swapped, { kind: 'indent', statement: 'missing' }))).toBe('missing')
  expect(misplacedLine({ ...CORRECT, lines: CORRECT.lines.slice(0, 3) })).toBe('mid')
})

test('a hint blames a line that is left out or comes late, and not the one in its place', () => {
  for (const { statement } of CORRECT.lines)
    expect(misplacedLine(nested(edited(CORRECT, { kind: 'remove', statement })))).toBe(statement)
  expect(misplacedLine(nested(edited(CORRECT, { kind: 'append', statement: 'mid' })))).toBe('mid')
})

test('a later one of equal cards is not shown as found', () => {
  expect(run(CORRECT, [10, 10, 10], 10).last).toMatchObject({ result: 1, ending: 'returned' })
})

test('each bug has exactly one fix', () => {
  for (const { mistake, fixes } of BUGS) {
    const programs = fixes.map((fix) => withFills(CORRECT, { ...mistake, ...fix }))
    expect(programs.filter((program) => verdict(program) === 'right')).toEqual([CORRECT])
  }
})
