import type { Advice, StrategyKind } from './views/coach'

/** The lessons, in the order in which they are offered. */
export const LESSONS = [
  'first-steps',
  'middle',
  'race',
  'doubling',
  'sorted',
  'code',
  'bugs',
  'beyond',
  'lie',
] as const
export type LessonId = (typeof LESSONS)[number]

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
