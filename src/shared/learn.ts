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
  'build',
  'beyond',
  'lie',
] as const
export type LessonId = (typeof LESSONS)[number]

/** Who the lessons are for, by the age from which they suit. */
export const LESSON_GROUPS = [
  { id: 'everyone', age: 8, lessons: ['first-steps', 'middle', 'race', 'doubling', 'sorted'] },
  { id: 'coders', age: 13, lessons: ['code', 'bugs', 'build'] },
  { id: 'thinkers', age: 12, lessons: ['beyond', 'lie'] },
] as const satisfies { id: string; age: number; lessons: LessonId[] }[]

export function groupOf(lesson: LessonId): (typeof LESSON_GROUPS)[number] {
  return LESSON_GROUPS.find(({ lessons }) => lessons.some((each) => each === lesson)) ?? LESSON_GROUPS[0]
}

/** What the end of a lesson leads to: the one after it, unless that is for older learners. */
export function subjectAfter(lesson: LessonId): Subject {
  const next = LESSONS[LESSONS.indexOf(lesson) + 1]
  return next && groupOf(next).age <= groupOf(lesson).age ? next : 'practise'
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
