/** What a teacher keeps: classes, their sets and their pupils. */
import * as v from 'valibot'
import type { CollectionSpec } from '../../storage/collection'
import { count, id, name, positive, time } from '../../storage/fields'
import { laterOf, latestTimes, merged } from './edits'

/** Holds the sets that were made before there were classes. */
export const FIRST_CLASS = '00000000-0000-4000-8000-000000000000'

const times = v.optional(v.record(v.string(), count), () => ({}))
/** The player who keeps it. Null for what every player sees. */
const keeper = v.optional(v.nullable(id), null)

const classSchema = v.object({ id, player: keeper, name: v.nullable(v.string()), editedAt: times })

const setSchema = v.object({
  code: v.string(),
  name: v.nullable(v.string()),
  madeAt: time,
  hidesNames: v.boolean(),
  /** The joins made before there were classes: for the key of a tag, the key of another. */
  joined: v.record(v.string(), v.string()),
  /** The tags of the runs that the teacher took out. Each has an edit time of its own. */
  removedRuns: v.array(count),
  player: keeper,
  classId: v.optional(id, FIRST_CLASS),
  /** A removed set stays on the list, so that no restore brings it back. */
  isRemoved: v.optional(v.boolean(), false),
  /** When the teacher chose an attempt to count, by its ID. Among a pupil's, the latest choice holds. */
  chosenAttempts: times,
  /** The keys of the tags on its hand-ins, which spare reading them. Null until they have been read. */
  tagKeys: v.optional(v.nullable(v.array(v.string())), null),
  editedAt: times,
})

/** The number stands for a hidden name. */
const pupilSchema = v.object({ id, classId: id, name, number: positive, editedAt: times })

/** One way in which a pupil is known: as a player under some name, or as a line of the teacher's list. */
const tagSchema = v.object({
  classId: id,
  key: v.string(),
  /** Null for a line of the list. */
  playerTag: v.nullable(count),
  /** Both are null for a line that was taken off the list. */
  name: v.nullable(name),
  pupil: v.nullable(id),
  /** True if nothing but the name gave the tag to its pupil. */
  isByName: v.boolean(),
  /** True once the teacher has told its pupil from a namesake. */
  isApart: v.optional(v.boolean(), false),
  /** The other pupils whose tag it may be, until the teacher has said. */
  mayBe: v.array(id),
  /** When the teacher last settled it, or 0. */
  at: count,
})

export type StoredClass = v.InferOutput<typeof classSchema>
export type StoredSet = v.InferOutput<typeof setSchema>
export type Pupil = v.InferOutput<typeof pupilSchema>
export type PupilTag = v.InferOutput<typeof tagSchema>

export function newSet(code: string, madeAt: number): StoredSet {
  return v.parse(setSchema, { code, name: null, madeAt, hidesNames: false, joined: {}, removedRuns: [] })
}

/** Whether the teacher chose its class, by making it there or moving it. */
export const isPlaced = (set: StoredSet): boolean => set.editedAt.classId !== undefined

export const partOfRun = (runTag: number): string => `run ${runTag}`

export const CLASSES: CollectionSpec<StoredClass> = {
  name: 'classes',
  schema: classSchema,
  keyOf: (each) => each.id,
  combine: (ours, theirs) => ({ ...merged(ours, theirs, ['name']), player: ours.player ?? theirs.player }),
}

export const SETS: CollectionSpec<StoredSet> = {
  name: 'classSets',
  schema: setSchema,
  keyOf: ({ code }) => code,
  combine(ours, theirs) {
    const stateOf = ({ removedRuns, editedAt }: StoredSet, run: number): [boolean, number?] => [
      removedRuns.includes(run),
      editedAt[partOfRun(run)],
    ]
    return {
      ...merged(ours, theirs, ['name', 'hidesNames', 'classId', 'isRemoved']),
      madeAt: Math.min(ours.madeAt, theirs.madeAt),
      joined: Object.fromEntries(
        Object.entries({ ...ours.joined, ...theirs.joined }).map(([key, into]) => [
          key,
          laterOf([into], [ours.joined[key] ?? into]),
        ]),
      ),
      removedRuns: [...new Set([...ours.removedRuns, ...theirs.removedRuns])]
        .filter((run) => laterOf(stateOf(ours, run), stateOf(theirs, run)))
        .sort((one, other) => one - other),
      player: (ours.isRemoved ? null : ours.player) ?? theirs.player,
      chosenAttempts: latestTimes(ours.chosenAttempts, theirs.chosenAttempts),
    }
  },
}

export const PUPILS: CollectionSpec<Pupil> = {
  name: 'pupils',
  schema: pupilSchema,
  keyOf: (pupil) => pupil.id,
  // A number that clashes is only ever raised, so the higher one is the later.
  combine: (ours, theirs) => ({
    ...merged(ours, theirs, ['name']),
    number: Math.max(ours.number, theirs.number),
  }),
}

export const PUPIL_TAGS: CollectionSpec<PupilTag> = {
  name: 'pupilTags',
  schema: tagSchema,
  keyOf: ({ classId, key }) => `${classId} ${key}`,
  combine: (ours, theirs) => laterOf([ours, ours.at], [theirs, theirs.at]),
}
