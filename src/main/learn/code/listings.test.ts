import { spawnSync } from 'node:child_process'
import { runInNewContext } from 'node:vm'
import { expect, test } from 'vitest'
import type { CodeLanguage } from '../../../shared/views/learn-boards'
import { BUGS } from '../lessons/bugs'
import { edited } from '../parts/bug'
import { listingsOf } from './listings'
import { CORRECT, endingOf, run, type Program } from './program'

/** Every program that a learner can see: the right one, each bug, and each bug with each of its fixes. */
const PROGRAMS = [
  CORRECT,
  ...BUGS.flatMap(({ mistake, fixes }) => {
    const broken = edited(CORRECT, mistake)
    return [broken, ...fixes.map((fix) => edited(broken, fix))]
  }),
]

/** Lists of 0 to 10 even numbers, with each card, each gap and both outsides as the target. */
const CASES = Array.from({ length: 11 }, (_, length) =>
  Array.from({ length }, (_, index) => 2 * index + 2),
).flatMap((cards) =>
  Array.from({ length: 2 * cards.length + 1 }, (_, index) => ({ cards, target: index + 1 })),
)

/** A loop that is still going after this many passes is stopped. */
const MOST_PASSES = 50

interface Outcome {
  passes: number[][]
  /** Null if it had to be stopped. */
  result: number | null
}

/** The listing as it is shown, with a line that reports each pass. */
function probed(program: Program, language: CodeLanguage): string {
  const listing = listingsOf(program)[language]
  return listing
    .flatMap(({ text, statement }) =>
      statement === 'mid' ? [text, text.replace(/\S.*/, 'probe(low, high, mid)')] : [text],
    )
    .join('\n')
}

function expectAgreement(program: Program, outcomes: Outcome[]): void {
  const expected = CASES.map(({ cards, target }) => {
    const last = run(program, cards, target).at(-1)
    const passes = last?.trace.map(({ low, high, mid }) => [low, high, mid]) ?? []
    if (last?.ending !== 'endless') return { passes, result: last?.ending === 'found' ? last.mid : -1 }
    return {
      passes: Array.from({ length: MOST_PASSES }, (_, index) => passes[index] ?? passes.at(-1)),
      result: null,
    }
  })
  expect(outcomes, JSON.stringify(program)).toEqual(expected)
}

test('the stepper does what the JavaScript listings do', () => {
  for (const program of PROGRAMS) {
    const stop = new Error('Too many passes')
    let passes: number[][] = []
    const probe = (...pass: number[]) => {
      if (passes.push(pass) === MOST_PASSES) throw stop
    }
    const search = runInNewContext(`(${probed(program, 'javascript')})`, { probe })
    const outcomes = CASES.map(({ cards, target }) => {
      passes = []
      try {
        return { result: search(cards, target), passes }
      } catch (error) {
        if (error !== stop) throw error
        return { result: null, passes }
      }
    })
    expectAgreement(program, outcomes)
  }
})

const PYTHON = ['python3', 'python'].find((name) =>
  /^Python 3/.test(String(spawnSync(name, ['--version']).stdout)),
)

const PYTHON_RUNNER = `
import json, sys
sources, cases = json.load(sys.stdin)

def outcome(source, case):
    passes = []
    def probe(*values):
        passes.append(values)
        if len(passes) == ${MOST_PASSES}:
            raise TimeoutError
    names = {'probe': probe}
    exec(source, names)
    try:
        return {'result': names['search'](case['cards'], case['target']), 'passes': passes}
    except TimeoutError:
        return {'result': None, 'passes': passes}

print(json.dumps([[outcome(source, case) for case in cases] for source in sources]))
`

test('the stepper does what the Python listings do', ({ skip }) => {
  if (!PYTHON) return skip('Python 3 is not installed')
  const input = JSON.stringify([PROGRAMS.map((program) => probed(program, 'python')), CASES])
  const { stdout, stderr } = spawnSync(PYTHON, ['-c', PYTHON_RUNNER], { input, encoding: 'utf8' })
  expect(stderr).toBe('')
  const outcomes: Outcome[][] = JSON.parse(stdout)
  PROGRAMS.forEach((program, index) => expectAgreement(program, outcomes[index] ?? []))
})

test('the correct program finds every card, and nothing else', () => {
  for (const { cards, target } of CASES) {
    const last = run(CORRECT, cards, target).at(-1)
    expect(last?.ending === 'found' ? last.mid : -1).toBe(cards.indexOf(target))
  }
})

test('each bug fails on the cards that the lesson says, and has exactly one fix', () => {
  const failures = (program: Program, cards: readonly number[]) =>
    cards.flatMap((card, index) => {
      const ending = endingOf(program, cards, card)
      return ending === 'found' ? [] : [`${index} ${ending}`]
    })
  expect(BUGS.map(({ mistake, cards }) => failures(edited(CORRECT, mistake), cards))).toEqual([
    ['0 missing', '2 missing', '4 missing', '6 missing'],
    ['2 endless', '6 endless'],
    ['0 missing'],
  ])
  for (const { mistake, fixes, cards } of BUGS) {
    const programs = fixes.map((fix) => edited(edited(CORRECT, mistake), fix))
    expect(programs.filter((program) => failures(program, cards).length === 0)).toEqual([CORRECT])
  }
})
