import { expect, test } from 'vitest'
import { LESSONS } from '../../../shared/learn'
import { CHAPTERS } from '../../../shared/puzzles'
import { WEEK_1 } from '../../testing/hand-ins'
import { makeSetCode, parseSetCode, type CodedSet } from '.'

function throughCode(tasks: Partial<CodedSet>): CodedSet | null {
  try {
    return parseSetCode(makeSetCode({ ...WEEK_1, ...tasks }))
  } catch {
    return null
  }
}

test.for(LESSONS)('a set code holds the lesson %s', (lesson) => {
  const advice =
    'Each lesson needs a number of its own, from 0 to 11. A thirteenth needs a new version of set codes'
  expect(throughCode({ lessons: [lesson] })?.lessons, advice).toEqual([lesson])
})

test.for(CHAPTERS)('a set code holds the chapter %s', (chapter) => {
  const advice = 'Set codes have room for eight chapters. A ninth needs a new version of them'
  expect(throughCode({ chapters: [chapter] })?.chapters, advice).toEqual([chapter])
})
