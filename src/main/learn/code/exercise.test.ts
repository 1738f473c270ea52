import { execFile, execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, test } from 'vitest'
import { listingOf } from '../../../renderer/learn/code/listings'
import { exerciseText, type ExerciseLanguage } from '../../../shared/learn-exercise'
import { CORRECT, LINES_WITH_ANSWER, withFills, type Program } from '../../../shared/learn-program'
import type { SearchTask } from '../../../shared/views/learn-code'
import { PYTHON } from '../../testing/listings'
import { PASSES, SOLUTIONS, type Solution } from '../../testing/student-solutions'

function fromListing(task: SearchTask, program: Program): Solution {
  const bodyIn = (language: ExerciseLanguage) =>
    listingOf(program, language)
      .flatMap(({ depth, indent, text }) => (depth > 0 ? indent + text : []))
      .join('\n')
  const [python, javascript, java] = [bodyIn('python'), bodyIn('javascript'), bodyIn('java')]
  return { name: `the listing for “${task}”`, task, verdict: PASSES, python, javascript, java }
}

const TABLE: Solution[] = [
  ...SOLUTIONS,
  fromListing('find', CORRECT),
  fromListing(
    'first',
    withFills({ ...CORRECT, lines: LINES_WITH_ANSWER }, { onMatch: 'high = mid - 1', missing: 'answer' }),
  ),
  fromListing('place', withFills(CORRECT, { missing: 'low' })),
]

/** What each language does in its own way: the file as it is copied, and a search that throws. */
const OWN_WAYS: Record<ExerciseLanguage, [body: string | null, verdict: string][]> = {
  python: [
    [null, 'search([], 5) returned None, but the right answer is -1.'],
    ['    return lo', "search([], 5) stopped with this error: name 'lo' is not defined"],
  ],
  javascript: [
    [null, 'search([], 5) returned undefined, but the right answer is -1.'],
    ['return lo;', 'search([], 5) stopped with this error: ReferenceError: lo is not defined'],
  ],
  java: [
    [null, 'search([10], 10) returned -1, but the right answer is 0.'],
    [
      'return 1 / cards.length;',
      'search([], 5) stopped with this error: java.lang.ArithmeticException: / by zero',
    ],
  ],
}

const JAVA = spawnSync('javac', ['-version']).status === 0 ? 'java' : undefined

describe.concurrent.for<[ExerciseLanguage, string | undefined, string]>([
  ['javascript', process.execPath, 'main.cjs'],
  ['python', PYTHON, 'main.py'],
  ['java', JAVA, 'Main.java'],
])('an exercise in %s', ([language, command, file]) => {
  const cases = [
    ...TABLE.map((solution) => ({ ...solution, body: solution[language] })),
    ...OWN_WAYS[language].map(([body, verdict]) => ({
      name: body ? 'a search that throws' : 'the empty search',
      task: 'find' as const,
      body,
      verdict,
    })),
  ].map((each, index) => ({ ...each, id: `solution${index}` }))
  let cwd = ''

  beforeAll(() => {
    cwd = mkdtempSync(join(tmpdir(), 'hilo-exercise-'))
    for (const { id, task, body } of cases) {
      const text = exerciseText(task, language).replace(/^.*Write your binary.*$/m, (line) => body ?? line)
      mkdirSync(join(cwd, id))
      writeFileSync(join(cwd, id, file), language === 'java' ? `package ${id};\n${text}` : text)
    }
    // Packages let one run of the compiler do them all.
    if (command === 'java')
      execFileSync(
        'javac',
        cases.map(({ id }) => join(id, file)),
        { cwd },
      )
  }, 60_000)
  afterAll(() => rmSync(cwd, { recursive: true, force: true }))

  test.for(cases)('judges $name', { timeout: 60_000 }, async ({ id, verdict }, { expect, skip }) => {
    if (!command) return skip(`No ${language === 'java' ? 'JDK' : 'Python 3'} is installed`)
    const args = language === 'java' ? ['-cp', '.', `${id}.Main`] : [join(id, file)]
    const outcome = await new Promise((resolve) =>
      execFile(command, args, { cwd }, (error, stdout, stderr) =>
        resolve([error?.code ?? 0, `${stdout}${stderr}`.trim()]),
      ),
    )
    expect(outcome).toEqual([verdict === PASSES ? 0 : 1, verdict])
  })
})
