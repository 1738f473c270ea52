import { isDeepStrictEqual } from 'node:util'
import type * as v from 'valibot'
import type { Disk } from './disk'
import { listFormat } from './format'
import { SafeFile } from './safe-file'

/** A kind of small stored thing. An item with a `player` field belongs to that player, and goes where they go. */
export interface CollectionSpec<Item extends object> {
  /** In camel case. It names the file, and the list in a backup. */
  name: string
  /** Only for a list that is spread over several files. */
  file?: string
  schema: v.GenericSchema<unknown, Item>
  /** No two items have the same key. */
  keyOf(item: Item): string
  /** What to keep when a restore, or a merge of players, brings an item whose key is taken. Without it, ours. */
  combine?(ours: Item, theirs: Item): Item
  /** For work in progress: in a merge of players, the kept player's item stands, whatever `combine` says. */
  keepsOwn?: true
}

/** As much of a collection as backups, merges and deletions use. */
export type AnyCollection = Pick<Collection<object>, 'spec' | 'all' | 'absorb' | 'remove' | 'handOver'>

/** Items in the order they were first put. They are served from memory, and each change is saved at once. */
export class Collection<Item extends object> {
  readonly file: SafeFile<readonly Item[]>

  constructor(
    disk: Disk,
    readonly spec: CollectionSpec<Item>,
  ) {
    this.file = new SafeFile(disk, fileOf(spec), listFormat(spec.name, spec))
    disk.watch(() => this.file.hasUnsavedChanges)
  }

  get all(): readonly Item[] {
    return this.file.value
  }

  get(key: string): Item | undefined {
    return this.all.find((item) => this.spec.keyOf(item) === key)
  }

  /** Adds items, or replaces those with the same keys, in one write. */
  put(...items: Item[]): void {
    this.file.change((all) => this.#joined(all, items, (_, theirs) => theirs))
  }

  remove(isUnwanted: (item: Item) => boolean): void {
    if (this.file.isSaved && !this.all.some(isUnwanted)) return
    this.file.change((all) => all.filter((item) => !isUnwanted(item)))
  }

  /** Combines items from elsewhere with those here, and returns the ones that changed something. */
  absorb(items: readonly Item[]): Item[] {
    const before = this.#byKey(this.all)
    if (items.length > 0) this.file.change((all) => this.#joined(all, items, this.spec.combine))
    const after = this.#byKey(this.all)
    return items.filter((item) => {
      const key = this.spec.keyOf(item)
      return !isDeepStrictEqual(before.get(key), after.get(key))
    })
  }

  /** Gives one player's items to another. */
  handOver(from: string, to: string): void {
    if (!this.all.some((item) => ownerOf(item) === from)) return
    this.file.change((all) =>
      this.#joined(
        all.filter((item) => ownerOf(item) !== from),
        all.filter((item) => ownerOf(item) === from).map((item) => ({ ...item, player: to })),
        this.spec.keepsOwn ? undefined : this.spec.combine,
      ),
    )
  }

  #joined(ours: readonly Item[], theirs: readonly Item[], combine: CollectionSpec<Item>['combine']): Item[] {
    const joined = this.#byKey(ours)
    for (const item of theirs) {
      const key = this.spec.keyOf(item)
      const own = joined.get(key)
      joined.set(key, own ? (combine?.(own, item) ?? own) : item)
    }
    return [...joined.values()]
  }

  #byKey(items: readonly Item[]): Map<string, Item> {
    return new Map(items.map((item) => [this.spec.keyOf(item), item]))
  }
}

/** The name of a list's file, without its ending. */
export function fileOf({ name, file }: { name: string; file?: string }): string {
  return file ?? name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)
}

export function ownerOf(item: object): string | null {
  return 'player' in item && typeof item.player === 'string' ? item.player : null
}
