/** The classes and sets on this computer, and who may see each. */
import { MAX_SET_NAME_LENGTH } from '../../../shared/class-limits'
import type { SetView } from '../../../shared/views/class'
import type { ClassLabel } from '../../../shared/views/class-results'
import { makeSetCode, parseSetCode, type CodedSet } from '../../engine/codes'
import { isSameName } from '../../engine/name'
import type { Collection } from '../../storage/collection'
import type { Profile } from '../../storage/profile'
import { idFrom } from '../hand-in/dealing'
import { edited } from './edits'
import { CLASSES, FIRST_CLASS, SETS, type StoredClass, type StoredSet } from './stored'

export class Sets {
  readonly stored: Collection<StoredSet>
  readonly classes: Collection<StoredClass>
  #coded = new Map<string, CodedSet | null>()

  constructor(
    profile: Profile,
    private readonly now: () => number,
  ) {
    this.stored = profile.collection(SETS)
    this.classes = profile.collection(CLASSES)
  }

  /** The earliest first, without those that were removed. */
  get all(): StoredSet[] {
    return this.stored.all
      .filter(({ isRemoved }) => !isRemoved)
      .sort((one, other) => one.madeAt - other.madeAt || (one.code < other.code ? -1 : 1))
  }

  get(code: string): StoredSet | undefined {
    const set = this.stored.get(code)
    return set?.isRemoved ? undefined : set
  }

  seenBy(player: string, classId?: string): StoredSet[] {
    return this.all.filter((set) => isSeenBy(set, player) && (classId ?? set.classId) === set.classId)
  }

  /** Null for a code that is not written as HiLo writes it, which only an edited file or backup can hold. */
  coded(code: string): CodedSet | null {
    if (!this.#coded.has(code)) {
      const set = parseSetCode(code)
      this.#coded.set(code, set && makeSetCode(set) === code ? set : null)
    }
    return this.#coded.get(code) ?? null
  }

  viewOf(set: CodedSet, code = makeSetCode(set)): SetView {
    const { mode, bound, chooser, games, help, sameNumbers, holdsFeedback, lessons, chapters } = set
    const options = { mode, bound, chooser, games, help, sameNumbers, holdsFeedback, lessons, chapters }
    return { ...options, code, name: this.get(code)?.name ?? null }
  }

  /** An edit also says that the set is wanted, should it have been removed earlier on another computer. */
  edit(set: StoredSet, changes: Partial<StoredSet>): void {
    this.stored.put(edited(set, { isRemoved: false, ...changes }, this.now()))
  }

  classOf(id: string): StoredClass {
    return this.classes.get(id) ?? { id, player: null, name: null, editedAt: {} }
  }

  labelOf(id: string): ClassLabel {
    return { id, name: this.classOf(id).name }
  }

  /** The IDs of those with a set that the player sees, the latest first, and then of their empty ones. */
  classesOf(player: string): string[] {
    const withSets = this.seenBy(player).map(({ classId }) => classId)
    const own = [...this.classes.all, this.classOf(FIRST_CLASS)].filter((each) => isSeenBy(each, player))
    return [...new Set([...withSets.reverse(), ...own.map(({ id }) => id)])]
  }

  /** Among several with the name, or with none, `id` is preferred. */
  classNamed({ name, id }: { name: string; id: string | null }, among: string[]): string | undefined {
    const fitting = among.filter((each) => isSameName(this.classOf(each).name ?? '', labelIn(name) ?? ''))
    return fitting.find((each) => each === id) ?? (labelIn(name) === null ? undefined : fitting[0])
  }

  /** Its ID comes from its first set. */
  addClass(code: string, player: string, name: string | null): string {
    let id = idFrom(`class ${code}`)
    while (this.classes.get(id)) id = idFrom(id)
    const added = { id, player, name: null, editedAt: {} }
    this.classes.put(name === null ? added : edited<StoredClass>(added, { name }, this.now()))
    return id
  }

  renameClass(id: string, name: string | null, player: string): void {
    this.classes.put(edited<StoredClass>({ ...this.classOf(id), player }, { name }, this.now()))
  }

  /** The class of the earliest sets is everyone's, until a teacher takes it up. Its old sets stay everyone's. */
  claim(id: string, player: string): void {
    if (this.classOf(id).player === null) this.classes.put({ ...this.classOf(id), player })
  }
}

export function isSeenBy(item: { player: string | null }, player: string): boolean {
  return (item.player ?? player) === player
}

/** The name of a set or a class as it is kept. */
export function labelIn(text: string): string | null {
  const characters = Array.from(text.replace(/[\s\p{Cc}]+/gu, ' ').trim())
  return characters.slice(0, MAX_SET_NAME_LENGTH).join('') || null
}
