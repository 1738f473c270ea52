/** The list of lessons. docs/adding-a-lesson.md shows how to add one. */
import { beyond } from './beyond/lesson'
import { bugs } from './bugs/lesson'
import { build } from './build/lesson'
import { code } from './code/lesson'
import { doubling } from './doubling/lesson'
import { firstSteps } from './first-steps/lesson'
import { lie } from './lie/lesson'
import { middle } from './middle/lesson'
import { race } from './race/lesson'
import { sorted } from './sorted/lesson'

interface LessonFacts {
  /** Names the lesson in set codes, which have room for twelve. It never changes. */
  number: 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11
  group: 'everyone' | 'coders' | 'thinkers'
  tone: 'accent' | 'gold' | 'violet' | 'flame'
  /** In the order of play. Progress is stored under these IDs. */
  steps: readonly string[]
  /** Its part of the English catalogue. A key ending in `.why` explains the answer whose key it extends. */
  words: Record<string, string>
}

/** In the order in which they are offered. A key is the lesson's stored ID, and the name of its folder. */
export const LESSON_FACTS = {
  'first-steps': firstSteps,
  middle,
  race,
  doubling,
  sorted,
  code,
  bugs,
  build,
  beyond,
  lie,
} satisfies Record<string, LessonFacts>
