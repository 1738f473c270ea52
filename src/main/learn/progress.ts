/** How far each player has got in each lesson. */
import * as v from 'valibot'
import { LESSON_FACTS } from '../../lessons'
import { groupOf, LESSONS, type LessonId } from '../../shared/learn'
import type { CollectionSpec } from '../storage/collection'
import { count, id } from '../storage/fields'
import type { Profile } from '../storage/profile'

/** Format 2 stored steps by number: these are their IDs. The table never changes, and a new lesson needs no row. */
const FORMAT_2_STEPS: Partial<Record<LessonId, string[]>> = {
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
}

interface StoredProgress {
  player: string
  lesson: LessonId
  /** The steps that are done. */
  stepIds: string[]
  isDone: boolean
}

/** Lists each step once, in the lesson's order, and sets `isDone` when they cover the lesson. */
function normalised({ player, lesson, stepIds, isDone }: StoredProgress): StoredProgress {
  const all: readonly string[] = LESSON_FACTS[lesson].steps
  const done = all.filter((step) => stepIds.includes(step))
  return { player, lesson, stepIds: done, isDone: isDone || done.length === all.length }
}

export const PROGRESS: CollectionSpec<StoredProgress> = {
  name: 'lessons',
  schema: v.pipe(
    v.object({
      player: id,
      lesson: v.picklist(LESSONS),
      steps: v.optional(v.array(count), []),
      stepIds: v.optional(v.array(v.string()), []),
      isDone: v.boolean(),
    }),
    v.transform(({ steps, ...progress }) => {
      const numbered = steps.flatMap((number) => FORMAT_2_STEPS[progress.lesson]?.[number] ?? [])
      return normalised({ ...progress, stepIds: [...progress.stepIds, ...numbered] })
    }),
  ),
  keyOf: ({ player, lesson }) => `${player} ${lesson}`,
  combine: (ours, theirs) =>
    normalised({
      ...ours,
      stepIds: [...ours.stepIds, ...theirs.stepIds],
      isDone: ours.isDone || theirs.isDone,
    }),
}

export function progressIn(profile: Profile, player: string, lesson: LessonId): StoredProgress {
  const none = { player, lesson, stepIds: [], isDone: false }
  return profile.collection(PROGRESS).get(PROGRESS.keyOf(none)) ?? none
}

export function markDone(profile: Profile, player: string, lesson: LessonId, step: string): void {
  const saved = progressIn(profile, player, lesson)
  profile.collection(PROGRESS).put(normalised({ ...saved, stepIds: [...saved.stepIds, step] }))
}

/** How many of a lesson's steps the player has done. */
export function lessonProgress(
  profile: Profile,
  player: string,
  lesson: LessonId,
): { done: number; steps: number; isDone: boolean } {
  const { stepIds, isDone } = progressIn(profile, player, lesson)
  const steps = LESSON_FACTS[lesson].steps.length
  return { done: isDone ? steps : stepIds.length, steps, isDone }
}

/** The first lesson that is not done, in the group that the player took up last. Other groups are not suggested. */
export function nextLesson(profile: Profile, player: string): LessonId | null {
  const begun = profile.collection(PROGRESS).all.filter((each) => each.player === player)
  const lessons = begun
    .reverse()
    .flatMap(({ lesson }) => LESSONS.filter((each) => groupOf(each) === groupOf(lesson)))
  if (lessons.length === 0) return LESSONS[0]
  return lessons.find((lesson) => !progressIn(profile, player, lesson).isDone) ?? null
}
