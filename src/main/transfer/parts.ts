import type { ClassGains } from '../../shared/views/data'
import type { ClassKeeping, PlayerParts } from '../players'
import type { AnyCollection, CollectionSpec } from '../storage/collection'

/** A teacher's lists refer to each other, so they are restored together. */
export interface ClassLists {
  collections: AnyCollection[]
  /** They are stored by set, and listed as one only in a backup. */
  handIns: { spec: CollectionSpec<object>; read: () => object[] }
  countSets: () => number
  restore: (itemsIn: (spec: CollectionSpec<object>) => readonly object[]) => ClassGains
}

export interface TransferParts extends PlayerParts {
  now: () => number
  classroom: () => Promise<ClassKeeping & { lists: ClassLists }>
  /** Settles once the latest games have their marks. */
  catchUp: () => Promise<void>
  /** Null if the player cancels. */
  chooseFileToWrite: (suggestedName: string) => Promise<string | null>
  /** Empty if the player cancels. */
  chooseFilesToRead: (kind: 'backup') => Promise<string[]>
}
