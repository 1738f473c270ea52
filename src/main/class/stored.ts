/** What Class keeps. This is all of it that loads before Class is opened. */
import * as v from 'valibot'
import type { CollectionSpec } from '../storage/collection'

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const time = v.pipe(whole, v.maxValue(Date.UTC(9999, 0)))
const id = v.pipe(v.string(), v.uuid())

const setSchema = v.object({
  code: v.string(),
  name: v.nullable(v.string()),
  madeAt: time,
  hidesNames: v.boolean(),
  /** For the key of a pupil, the key of the one whom the teacher says they are. */
  joined: v.record(v.string(), v.string()),
  /** The tags of runs on this computer that the teacher took out of the results. */
  removedRuns: v.array(whole),
})
const handInSchema = v.object({ packed: v.string() })
const runSchema = v.object({ id, player: id, code: v.string(), attempt: whole, startedAt: time })

export type StoredSet = v.InferOutput<typeof setSchema>
export type StoredHandIn = v.InferOutput<typeof handInSchema>
/** One pupil's go at a set. Its games are among the player's own. */
export type Run = v.InferOutput<typeof runSchema>

export const SETS: CollectionSpec<StoredSet> = {
  name: 'classSets',
  schema: setSchema,
  keyOf: ({ code }) => code,
  combine: (ours, theirs) => ({ ...ours, name: ours.name ?? theirs.name }),
}

export const HAND_INS: CollectionSpec<StoredHandIn> = {
  name: 'handIns',
  schema: handInSchema,
  keyOf: ({ packed }) => packed,
  combine: (ours) => ours,
}

export const RUNS: CollectionSpec<Run> = {
  name: 'setRuns',
  schema: runSchema,
  keyOf: (run) => run.id,
  combine: (ours) => ours,
}
