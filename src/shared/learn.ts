import { LESSON_FACTS } from '../lessons'
import type { Advice, StrategyKind } from './views/coach'

export type LessonId = keyof typeof LESSON_FACTS
export const LESSONS = Object.keys(LESSON_FACTS) as [LessonId, ...LessonId[]]

/** Who the lessons are for, by the age from which they suit. */
export const GROUP_AGES = { everyone: 8, coders: 13, thinkers: 12 }

export function groupOf(lesson: LessonId): keyof typeof GROUP_AGES {
  return LESSON_FACTS[lesson].group
}

/** What the end of a lesson leads to: the one after it, unless that is for older learners. */
export function subjectAfter(lesson: LessonId): Subject {
  const next = LESSONS[LESSONS.indexOf(lesson) + 1]
  return next && GROUP_AGES[groupOf(next)] <= GROUP_AGES[groupOf(lesson)] ? next : 'practise'
}

/** What can be opened in Learn. */
export type Subject = LessonId | 'practise'

/** The lesson that takes each kind of player further. */
export const LESSON_FOR_STRATEGY: Record<StrategyKind, LessonId | null> = {
  halves: 'doubling',
  steps: 'race',
  inside: 'middle',
  ignores: 'first-steps',
  'too-few': null,
}

/** The lesson that would have helped. */
export const LESSON_FOR_ADVICE: Record<Advice['kind'], LessonId | null> = {
  'only-one-left': 'first-steps',
  'last-guess': 'first-steps',
  'use-replies': 'first-steps',
  'could-not-win': 'first-steps',
  'aim-for-middle': 'middle',
  'small-groups': 'beyond',
  'think-ahead': 'beyond',
  'allow-for-lie': 'lie',
  lucky: null,
  'keep-it-up': null,
  'try-unaided': null,
  'play-on': null,
  'ran-out': null,
}
