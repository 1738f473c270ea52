/** How far each player has got in each lesson. */
import * as v from 'valibot'
import { groupOf, LESSONS, type LessonId } from '../../shared/learn'
import type { CollectionSpec } from '../storage/collection'
import { count, id } from '../storage/fields'
import type { Profile } from '../storage/profile'

/**
 * A step's place here is its number in stored data, so a list only ever grows at its end. The order of play is the
 * lesson's own.
 */
export const STEP_IDS = {
  'first-steps': ['find', 'find-again', 'where'],
  middle: ['drag', 'win', 'best-now'],
  race: ['hundred', 'billion', 'double'],
  doubling: ['grow', 'walk', 'own-path', 'enough', 'promise'],
  sorted: ['shuffled', 'halve', 'sorted', 'laundry', 'dictionary', 'birthday'],
  code: ['hit', 'miss', 'sure'],
  bugs: ['loop-test', 'endless', 'first-low', 'edges'],
  build: ['order', 'gaps', 'change'],
  beyond: ['drag', 'compare', 'win'],
  lie: ['halve', 'twice', 'win', 'how'],
} as const satisfies Record<LessonId, string[]>

interface StoredProgress {
  player: string
  lesson: LessonId
  /** The steps that are done. */
  stepIds: string[]
  /** The same by number, which is all that older files and backups hold. */
  steps: number[]
  isDone: boolean
}

/** Makes the two lists agree, and sees when they cover the lesson. */
function settled({ player, lesson, steps, stepIds, isDone }: StoredProgress): StoredProgress {
  const all: readonly string[] = STEP_IDS[lesson]
  const done = all.filter((step, number) => stepIds.includes(step) || steps.includes(number))
  return {
    player,
    lesson,
    steps: done.map((step) => all.indexOf(step)),
    stepIds: done,
    isDone: isDone || done.length === all.length,
  }
}

export const PROGRESS: CollectionSpec<StoredProgress> = {
  name: 'lessons',
  schema: v.pipe(
    v.object({
      player: id,
      lesson: v.picklist(LESSONS),
      steps: v.array(count),
      stepIds: v.optional(v.array(v.string()), []),
      isDone: v.boolean(),
    }),
    v.transform(settled),
  ),
  keyOf: ({ player, lesson }) => `${player} ${lesson}`,
  combine: (ours, theirs) =>
    settled({ ...ours, stepIds: [...ours.stepIds, ...theirs.stepIds], isDone: ours.isDone || theirs.isDone }),
}

export function progressIn(profile: Profile, player: string, lesson: LessonId): StoredProgress {
  const none = { player, lesson, steps: [], stepIds: [], isDone: false }
  return profile.collection(PROGRESS).get(PROGRESS.keyOf(none)) ?? none
}

export function markDone(profile: Profile, player: string, lesson: LessonId, step: string): void {
  const saved = progressIn(profile, player, lesson)
  profile.collection(PROGRESS).put(settled({ ...saved, stepIds: [...saved.stepIds, step] }))
}

/** How many of a lesson's steps the player has done. */
export function lessonProgress(
  profile: Profile,
  player: string,
  lesson: LessonId,
): { done: number; steps: number; isDone: boolean } {
  const { stepIds, isDone } = progressIn(profile, player, lesson)
  const steps = STEP_IDS[lesson].length
  return { done: isDone ? steps : stepIds.length, steps, isDone }
}

/** The first lesson that is not done, in the group that the player took up last. No other group is pressed on them. */
export function nextLesson(profile: Profile, player: string): LessonId | null {
  const begun = profile.collection(PROGRESS).all.filter((each) => each.player === player)
  const lessons = begun.reverse().flatMap(({ lesson }) => groupOf(lesson).lessons)
  if (lessons.length === 0) return LESSONS[0]
  return lessons.find((lesson) => !progressIn(profile, player, lesson).isDone) ?? null
}
