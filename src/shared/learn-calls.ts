import * as v from 'valibot'
import { action, index, text } from './calls'
import { STATEMENTS } from './learn-program'

const statement = v.picklist(STATEMENTS)
const edit = v.variant('kind', [
  /** Puts a line before the one at this place among the others. */
  v.strictObject({ kind: v.literal('place'), statement, at: index }),
  v.strictObject({ kind: v.picklist(['append', 'up', 'down', 'indent', 'outdent', 'remove']), statement }),
  v.strictObject({ kind: v.literal('fill'), statement, option: index }),
])
export type CodeEdit = v.InferOutput<typeof edit>

const move = v.variant('kind', [
  v.strictObject({ kind: v.picklist(['pick', 'choose', 'go-to-step']), value: index }),
  v.strictObject({ kind: v.literal('type'), text }),
  v.strictObject({ kind: v.literal('edit'), edit }),
  v.strictObject({ kind: v.picklist(['undo', 'played-back', 'next']) }),
])
export type Move = v.InferOutput<typeof move>

export const LEARN_CALLS = {
  moveInLesson: action()(v.strictObject({ revision: index, move })),
}
