import * as v from 'valibot'
import { index, nothing, query, text } from './calls'
import { LESSONS, type LessonId } from './learn'
import type { LearnView } from './views/learn'

const move = v.variant('kind', [
  v.strictObject({ kind: v.picklist(['pick', 'choose', 'go-to-step']), value: index }),
  v.strictObject({ kind: v.literal('type'), text }),
  v.strictObject({ kind: v.picklist(['watched', 'next']) }),
])
export type Move = v.InferOutput<typeof move>

export const LEARN_CALLS = {
  nextLesson: query<LessonId | null>()(nothing),
  learnView: query<LearnView>()(nothing),
  /** Null goes back to the list of lessons. */
  openLesson: query<LearnView>()(v.nullable(v.picklist([...LESSONS, 'practise']))),
  moveInLesson: query<LearnView>()(v.strictObject({ serial: index, move })),
}
