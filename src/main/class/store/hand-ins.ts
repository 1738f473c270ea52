/** The hand-ins as they came, in a file for each set, so that a year's work does not slow a day's. */
import * as v from 'valibot'
import type { Collection, CollectionSpec } from '../../storage/collection'
import type { Profile } from '../../storage/profile'
import { gradedSchema, gradingVersionOf, type Graded } from '../grading/grade'
import { packHandIn, unpackHandIn, type HandIn } from '../hand-in/format'
import { flawInHandIn } from '../hand-in/replay'
import { longestOf } from '../reports/attempts'

export interface PackedHandIn {
  packed: string
}
type Stored = PackedHandIn & { graded: Graded | null }

/** As a backup lists them. */
export const HAND_INS: CollectionSpec<PackedHandIn> = {
  name: 'collectedHandIns',
  schema: v.object({ packed: v.string() }),
  keyOf: ({ packed }) => packed,
  combine: (ours) => ours,
}

const storedSchema = v.object({ packed: v.string(), graded: v.fallback(v.nullable(gradedSchema), null) })

export class HandInStore {
  /** Null for one that does not read, which only an edited file or backup can hold. */
  #read = new Map<string, HandIn | null>()

  constructor(private readonly profile: Profile) {}

  read({ packed }: PackedHandIn): HandIn | null {
    if (!this.#read.has(packed)) {
      const handIn = unpackHandIn(packed)
      this.#read.set(packed, 'problem' in handIn || flawInHandIn(handIn) ? null : handIn)
    }
    return this.#read.get(packed) ?? null
  }

  of(code: string): HandIn[] {
    return this.#list(code).all.flatMap((item) => this.read(item) ?? [])
  }

  /** Keeps hand-ins that have been checked, in place of any shorter ones of theirs. Gives how many are new. */
  add(code: string, handIns: readonly HandIn[]): number {
    for (const handIn of handIns)
      this.#read.set(packHandIn(handIn), this.#read.get(packHandIn(handIn)) ?? handIn)
    const held = new Set(this.of(code).map(packHandIn))
    const wanted = new Set(longestOf([...this.of(code), ...handIns]).map(packHandIn))
    const fresh = [...wanted].filter((packed) => !held.has(packed))
    const isReplaced = ({ packed }: Stored): boolean => held.has(packed) !== wanted.has(packed)
    if (fresh.length > 0)
      this.#list(code).file.change((all) => [
        ...all.filter((item) => !isReplaced(item)),
        ...fresh.map((packed) => ({ packed, graded: null })),
      ])
    return fresh.length
  }

  /** False while the file cannot be read or written. */
  remove(code: string, isUnwanted: (handIn: HandIn) => boolean): boolean {
    this.#list(code).remove((item) => {
      const handIn = this.read(item)
      return !handIn || isUnwanted(handIn)
    })
    return this.#list(code).file.isSaved
  }

  /** The grades that were kept, and that today's coach would give too. */
  gradesOf(code: string): [HandIn, Graded][] {
    return this.#list(code).all.flatMap((item): [HandIn, Graded][] => {
      const handIn = this.read(item)
      return handIn && item.graded?.version === gradingVersionOf(handIn) ? [[handIn, item.graded]] : []
    })
  }

  keepGrades(code: string, grades: ReadonlyMap<string, Graded>): void {
    this.#list(code).file.change((all) =>
      all.map(({ packed, graded }) => ({ packed, graded: grades.get(packed) ?? graded })),
    )
  }

  #list(code: string): Collection<Stored> {
    return this.profile.collection<Stored>({
      ...HAND_INS,
      file: `collected-hand-ins-${code}`,
      schema: storedSchema,
      combine: (ours) => ours,
    })
  }
}
