/** The pupils of one class and their tags, as they are being changed. Nothing is stored until `save`. */
import { isDeepStrictEqual } from 'node:util'
import type { Collection } from '../../storage/collection'
import type { Profile } from '../../storage/profile'
import { idFrom } from '../hand-in/dealing'
import { edited, timeAfter } from './edits'
import type { Acquaintance } from './recognise'
import { PUPIL_TAGS, PUPILS, type Pupil, type PupilTag } from './stored'

export type FreshTag = Pick<PupilTag, 'key' | 'playerTag'> & { name: string }

export class Roster {
  readonly pupils: Map<string, Pupil>
  readonly tags: Map<string, PupilTag>

  constructor(
    private readonly profile: Profile,
    readonly classId: string,
  ) {
    this.pupils = new Map(this.#own(profile.collection(PUPILS)).map((pupil) => [pupil.id, pupil]))
    this.tags = new Map(this.#own(profile.collection(PUPIL_TAGS)).map((tag) => [tag.key, tag]))
  }

  pupilOf(key: string): Pupil | undefined {
    return this.pupils.get(this.tags.get(key)?.pupil ?? '')
  }

  tagsOf(pupil: string): PupilTag[] {
    return [...this.tags.values()].filter((tag) => tag.pupil === pupil)
  }

  get listedKeys(): string[] {
    return [...this.tags.values()].filter(({ playerTag }) => playerTag === null).map(({ key }) => key)
  }

  pupilsWith(keys: readonly string[]): Pupil[] {
    return [...new Set(keys.flatMap((key) => this.pupilOf(key) ?? []))]
  }

  /** `present` has the keys of the tags in the set at hand. */
  acquaintance({ id, name }: Pupil, present: ReadonlySet<string> = new Set()): Acquaintance {
    const tags = this.tagsOf(id)
    return {
      id,
      playerTags: tags.flatMap(({ playerTag }) => playerTag ?? []),
      names: [name, ...tags.flatMap((tag) => tag.name ?? [])],
      hasHandedIn: tags.some(({ key }) => present.has(key)),
    }
  }

  /** Gives a tag to a pupil, or with no pupil to a new one. */
  give(tag: FreshTag, to: Partial<Pick<PupilTag, 'pupil' | 'isByName' | 'isApart' | 'mayBe' | 'at'>>): Pupil {
    const pupil = this.pupils.get(to.pupil ?? '') ?? this.#addPupil(tag)
    const { key, playerTag, name } = tag
    const { isByName = false, isApart = false, mayBe = [], at = 0 } = to
    this.tags.set(key, {
      classId: this.classId,
      key,
      playerTag,
      name,
      pupil: pupil.id,
      isByName,
      isApart,
      mayBe,
      at,
    })
    return pupil
  }

  /** Any edit of a pupil renews all their tags, so that a merge never takes half of it. */
  editTags(pupil: string, changes: Partial<PupilTag>, now: number): void {
    for (const tag of this.tagsOf(pupil))
      this.tags.set(tag.key, { ...tag, ...changes, at: timeAfter(tag.at, now) })
  }

  rename(pupil: Pupil, name: string, now: number): void {
    this.pupils.set(pupil.id, edited(pupil, { name }, now))
    this.editTags(pupil.id, {}, now)
  }

  join(pupil: string, into: string, now: number): void {
    this.editTags(pupil, { pupil: into }, now)
    this.editTags(into, { isByName: false, mayBe: [] }, now)
  }

  /** The line keeps its key and its time, so that no restore brings the name back. */
  unlist(pupil: string, now: number): void {
    for (const tag of this.tagsOf(pupil).filter(({ playerTag }) => playerTag === null))
      this.tags.set(tag.key, { ...tag, name: null, pupil: null, mayBe: [], at: timeAfter(tag.at, now) })
  }

  /** Erases the tags that are neither on the list nor on a hand-in, and the pupils who are left with none. */
  keepOnly(keys: ReadonlySet<string>): void {
    for (const { key, playerTag } of this.tags.values())
      if (playerTag !== null && !keys.has(key)) this.tags.delete(key)
    const known = new Set([...this.tags.values()].map(({ pupil }) => pupil))
    for (const id of this.pupils.keys()) if (!known.has(id)) this.pupils.delete(id)
  }

  /** Two computers may have given one number to two pupils. */
  mendNumbers(): void {
    const taken = new Set<number>()
    for (const pupil of [...this.pupils.values()].sort((one, other) => (one.id < other.id ? -1 : 1))) {
      if (taken.has(pupil.number)) this.pupils.set(pupil.id, { ...pupil, number: this.#nextNumber() })
      taken.add(pupil.number)
    }
  }

  /** Pupils first, so that a kill on the way leaves no tag without its pupil. */
  save(): void {
    this.#store(this.profile.collection(PUPILS), [...this.pupils.values()])
    this.#store(this.profile.collection(PUPIL_TAGS), [...this.tags.values()])
  }

  #addPupil({ key, name }: FreshTag): Pupil {
    let id = idFrom(`pupil ${this.classId} ${key}`)
    while (this.pupils.has(id)) id = idFrom(id)
    const pupil = { id, classId: this.classId, name, number: this.#nextNumber(), editedAt: {} }
    this.pupils.set(id, pupil)
    return pupil
  }

  #nextNumber(): number {
    return Math.max(0, ...Array.from(this.pupils.values(), ({ number }) => number)) + 1
  }

  #own<Item extends { classId: string }>({ all }: Collection<Item>): Item[] {
    return all.filter(({ classId }) => classId === this.classId)
  }

  #store<Item extends { classId: string }>(collection: Collection<Item>, items: Item[]): void {
    const { keyOf } = collection.spec
    const before = new Map(this.#own(collection).map((item) => [keyOf(item), item]))
    const changed = items.filter((item) => !isDeepStrictEqual(item, before.get(keyOf(item))))
    if (changed.length > 0) collection.put(...changed)
    for (const item of items) before.delete(keyOf(item))
    if (before.size > 0) collection.remove((item) => before.has(keyOf(item)))
  }
}
