/** The hand-ins as they came, in a file for each set, so that a year's work does not slow a day's. */
import * as v from 'valibot'
import type { Collection, CollectionSpec } from '../../storage/collection'
import type { Profile } from '../../storage/profile'
import { gradedSchema, gradingVersionOf, type Graded } from '../grading/grade'
import { longestOf } from '../hand-in/attempts'
import { packHandIn, unpackHandIn, type HandIn } from '../hand-in/format'
import { flawInHandIn } from '../hand-in/replay'

const storedSchema = v.object({ packed: v.string(), graded: v.fallback(v.optional(gradedSchema), undefined) })
type Stored = v.InferOutput<typeof storedSchema>

/** A backup lists them without their grades. */
export const HAND_INS: CollectionSpec<Stored> = {
  name: 'collectedHandIns',
  schema: storedSchema,
  keyOf: ({ packed }) => packed,
}

export class HandInStore {
  /** Those that were made, or that were kept and today's coach would give too. */
  readonly grades = new WeakMap<HandIn, Graded>()
  /** Null for one that does not read, which only an edited file or backup can hold. */
  readonly #read = new Map<string, HandIn | null>()

  constructor(private readonly profile: Profile) {}

  read(packed: string): HandIn | null {
    if (!this.#read.has(packed)) {
      const handIn = unpackHandIn(packed)
      this.#read.set(packed, 'problem' in handIn || flawInHandIn(handIn) ? null : handIn)
    }
    return this.#read.get(packed) ?? null
  }

  of(code: string): HandIn[] {
    return this.#list(code).all.flatMap(({ packed, graded }) => {
      const handIn = this.read(packed)
      if (handIn && graded?.version === gradingVersionOf(handIn)) this.grades.set(handIn, graded)
      return handIn ?? []
    })
  }

  /** Keeps hand-ins that have been checked, in place of any shorter ones of theirs. Gives how many are new. */
  add(code: string, handIns: readonly HandIn[]): number {
    const held = new Set(this.of(code).map(packHandIn))
    const wanted = new Map(longestOf([...this.of(code), ...handIns]).map((each) => [packHandIn(each), each]))
    const fresh = [...wanted].filter(([packed]) => !held.has(packed))
    if (fresh.length === 0) return 0

    for (const [packed, handIn] of fresh) this.#read.set(packed, handIn)
    // One that is wanted but was not held is in a file that could not be read, and is among the fresh.
    const isReplaced = ({ packed }: Stored): boolean => held.has(packed) !== wanted.has(packed)
    const stored = fresh.map(([packed]) => ({ packed, graded: undefined }))
    this.#list(code).file.change((all) => [...all.filter((each) => !isReplaced(each)), ...stored])
    return fresh.length
  }

  /** Gives those that went. */
  keepOnly(code: string, isWanted: (handIn: HandIn) => boolean): HandIn[] {
    const all = this.of(code)
    this.#list(code).remove(({ packed }) => {
      const handIn = this.read(packed)
      return !handIn || !isWanted(handIn)
    })
    return all.filter((handIn) => !isWanted(handIn))
  }

  isSaved(code: string): boolean {
    return this.#list(code).file.isSaved
  }

  saveGrades(code: string): void {
    const stored = this.of(code).map((each) => ({ packed: packHandIn(each), graded: this.grades.get(each) }))
    this.#list(code).put(...stored)
  }

  #list(code: string): Collection<Stored> {
    return this.profile.collection({ ...HAND_INS, file: `collected-hand-ins-${code}` })
  }
}
