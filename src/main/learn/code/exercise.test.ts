import { spawnSync } from 'node:child_process'
import { describe, expect, test } from 'vitest'
import { exerciseText, type ExerciseLanguage } from '../../../shared/learn-exercise'
import type { SearchTask } from '../../../shared/views/learn-code'
import { PYTHON } from '../../testing/listings'
import { listingOf } from './listings'
import { CORRECT, LINES_WITH_ANSWER, withFills, type Program } from './program'

const SOLUTIONS: Record<SearchTask, Program> = {
  find: CORRECT,
  first: withFills(
    { ...CORRECT, lines: LINES_WITH_ANSWER },
    { onMatch: 'high = mid - 1', missing: 'answer' },
  ),
  place: withFills(CORRECT, { missing: 'low' }),
}

describe.for<[ExerciseLanguage, string | undefined]>([
  ['javascript', process.execPath],
  ['python', PYTHON],
])('an exercise in %s', ([language, command]) => {
  /** Writes a solution in the empty function, as a student would, and runs the file. */
  function attempt(task: SearchTask, solution?: Program): string {
    const body = solution && listingOf(solution, language).filter(({ depth }) => depth > 0)
    const input = exerciseText(task, language).replace(/^.*Write your binary search here.*$/m, (line) =>
      body ? body.map(({ text }) => text).join('\n') : line,
    )
    const { status, stdout, stderr } = spawnSync(command ?? '', ['-'], { input, encoding: 'utf8' })
    return `${status} ${stdout}${stderr}`
  }

  test.skipIf(!command).for(['find', 'first', 'place'] as const)(
    'passes a right solution of “%s”',
    (task) => {
      expect(attempt(task, SOLUTIONS[task])).toMatch(/^0 Every test passes\.\s*$/)
    },
  )

  test.skipIf(!command)('fails a wrong one, and shows the case', () => {
    expect(attempt('find')).toMatch(/^1 A test failed[^]*search\(\[\], 5\): \w+ !==? -1/)
    expect(attempt('find', withFills(CORRECT, { loop: 'low < high' }))).toMatch(
      /^1 [^]*search\(\[10\], 10\): -1 !==? 0/,
    )
    expect(attempt('find', withFills(CORRECT, { high: 'len(cards)' }))).toContain('5): It read outside')
    expect(attempt('find', withFills(CORRECT, { goRight: 'mid' }))).toContain(
      '[10], 15): It looked at far more',
    )
    expect(attempt('find', withFills(CORRECT, { mid: 'low' }))).toMatch(
      /10000\], \d+\): It looked at far more/,
    )
    expect(attempt('first', CORRECT)).toMatch(/search\(\[10, 10, 10\], 10\): 1 !==? 0/)
  })
})
