/** The code that each player has so far in each task of Build it. */
import * as v from 'valibot'
import { OPTIONS, STATEMENTS, type Program } from '../../../shared/learn-program'
import type { CollectionSpec } from '../../storage/collection'
import { count, id, time } from '../../storage/fields'

const TASKS = ['order', 'gaps', 'first', 'place'] as const

export interface CodeDraft extends Program {
  player: string
  task: (typeof TASKS)[number]
  /** Whether it has been run since its last edit, and passed. */
  isSolved: boolean
  at: number
}

const fills = v.object(
  Object.fromEntries(Object.entries(OPTIONS).map(([gap, options]) => [gap, v.optional(v.picklist(options))])),
) as v.GenericSchema<unknown, Program['fills']>

export const CODE_DRAFTS: CollectionSpec<CodeDraft> = {
  name: 'codeDrafts',
  schema: v.object({
    player: id,
    task: v.picklist(TASKS),
    lines: v.array(v.object({ statement: v.picklist(STATEMENTS), depth: count })),
    fills,
    isSolved: v.boolean(),
    at: time,
  }),
  keyOf: ({ player, task }) => `${player} ${task}`,
  combine: (ours, theirs) => (theirs.at > ours.at ? theirs : ours),
  keepsOwn: true,
}
