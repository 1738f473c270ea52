import { expect, test } from 'vitest'
import { LESSONS } from '../../../shared/learn'
import { CHAPTERS } from '../../../shared/puzzles'
import { CHOOSERS } from '../../../shared/vocabulary'
import { WEEK_1 } from '../../testing/hand-ins'
import { chooserOf } from '../choosers'
import { findCode, makeCode, makeSetCode, parseSetCode, type CodedSet } from '.'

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

test.for(CHOOSERS)('a game’s code holds the chooser %s', (chooser) => {
  const secret = chooserOf({ chooser }).fixesNumber ? 7 : null
  const game = { mode: 'hilo', bound: 50, chooser, secret, lieAt: null, help: true } as const
  const advice = 'Each chooser needs its unpacking in version-2.ts. A fifth needs a new version of codes'
  expect(findCode(makeCode(game)), advice).toEqual({ game })
})
