/** The teacher's side: the sets kept on this computer, and who has handed in to each. */
import type { SetView } from '../../shared/views/class'
import { makeSetCode, type CodedSet } from '../engine/codes'
import type { Collection } from '../storage/collection'
import { groupBy } from './group-by'
import { packHandIn, unpackHandIn, type HandIn } from './hand-in'
import { includes, pupilKeyOf, pupilsIn, type Pupil } from './pupils'
import { flawInHandIn } from './replay'
import type { StoredHandIn, StoredSet } from './stored'

type Undo = () => void

export class Register {
  /** Null for one that does not read, which only an edited file or backup can hold. */
  #read = new Map<string, { code: string; handIn: HandIn } | null>()

  constructor(
    private readonly sets: Collection<StoredSet>,
    private readonly handIns: Collection<StoredHandIn>,
    /** The hand-ins of those who played a set on this computer. */
    private readonly playedHere: (code: string) => HandIn[],
    private readonly now: () => number,
  ) {}

  get all(): readonly StoredSet[] {
    return this.sets.all
  }

  /** Any code has a set, though it is stored only once something about it changes. */
  set(code: string): StoredSet {
    return (
      this.sets.get(code) ?? {
        code,
        name: null,
        madeAt: this.now(),
        hidesNames: false,
        joined: {},
        removedRuns: [],
      }
    )
  }

  viewOf(set: CodedSet): SetView {
    const { mode, bound, chooser, games, help, sameNumbers } = set
    const code = makeSetCode(set)
    return { code, name: this.set(code).name, mode, bound, chooser, games, help, sameNumbers }
  }

  change(code: string, changes: Partial<StoredSet>): void {
    this.sets.put({ ...this.set(code), ...changes })
  }

  handInsOf(code: string): HandIn[] {
    const { removedRuns } = this.set(code)
    return [
      ...this.playedHere(code).filter(({ runTag }) => !removedRuns.includes(runTag)),
      ...this.#collected(code),
    ]
  }

  pupilsOf(code: string, newcomers: readonly HandIn[] = []): Pupil[] {
    return pupilsIn([...this.handInsOf(code), ...newcomers], this.set(code).joined)
  }

  /** Keeps hand-ins that have been checked, in place of any shorter ones of theirs. */
  add(code: string, handIns: readonly HandIn[]): void {
    if (!this.sets.get(code)) this.change(code, {})
    const stored = new Set(this.handIns.all.map(({ packed }) => packed))
    const items = handIns.flatMap((handIn) => {
      const packed = packHandIn(handIn)
      if (stored.has(packed)) return []
      this.#read.set(packed, { code, handIn })
      return { packed }
    })
    if (items.length === 0) return
    this.handIns.put(...items)
    const byRun = new Map(groupBy(handIns, ({ runTag }) => runTag))
    this.#take(code, (old) =>
      (byRun.get(old.runTag) ?? []).some((handIn) => includes(handIn, old) && !includes(old, handIn)),
    )
  }

  removeSet(code: string): Undo {
    const set = this.set(code)
    const taken = this.#take(code, () => true)
    this.sets.remove((each) => each.code === code)
    return () => {
      this.sets.put(set)
      this.handIns.put(...taken)
    }
  }

  removePupil(code: string, key: string): Undo {
    const { joined, removedRuns } = this.set(code)
    const own = this.handInsOf(code).filter((handIn) => pupilKeyOf(handIn, joined) === key)
    const runs = own.map(({ runTag }) => runTag)
    const taken = this.#take(code, ({ runTag }) => runs.includes(runTag))
    this.change(code, { removedRuns: [...removedRuns, ...runs] })
    return () => {
      this.change(code, { removedRuns })
      this.handIns.put(...taken)
    }
  }

  join(code: string, key: string, into: string): void {
    const joins = Object.entries({ ...this.set(code).joined, [key]: key })
    this.change(code, {
      joined: Object.fromEntries(joins.map(([from, to]) => [from, to === key ? into : to])),
    })
  }

  separate(code: string, key: string): void {
    const joins = Object.entries(this.set(code).joined)
    this.change(code, { joined: Object.fromEntries(joins.filter(([, to]) => to !== key)) })
  }

  #collected(code: string): HandIn[] {
    return this.handIns.all.flatMap((item) => this.#handInIn(item, code) ?? [])
  }

  #take(code: string, isUnwanted: (handIn: HandIn) => boolean): StoredHandIn[] {
    const taken = this.handIns.all.filter((item) => {
      const handIn = this.#handInIn(item, code)
      return handIn && isUnwanted(handIn)
    })
    const texts = new Set(taken.map(({ packed }) => packed))
    this.handIns.remove(({ packed }) => texts.has(packed))
    return taken
  }

  #handInIn({ packed }: StoredHandIn, code: string): HandIn | null {
    if (!this.#read.has(packed)) {
      const handIn = unpackHandIn(packed)
      const isSound = !('problem' in handIn) && !flawInHandIn(handIn)
      this.#read.set(packed, isSound ? { code: makeSetCode(handIn.set), handIn } : null)
    }
    const read = this.#read.get(packed)
    return read?.code === code ? read.handIn : null
  }
}
