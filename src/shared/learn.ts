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
