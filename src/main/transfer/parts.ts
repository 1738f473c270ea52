import type { ClassContents, ClassGains } from '../../shared/views/data'
import type { PlayerParts } from '../players'
import type { AnyCollection, CollectionSpec } from '../storage/collection'

/** A teacher's lists refer to each other, so they are restored together. */
export interface ClassLists {
  collections: AnyCollection[]
  count: () => ClassContents
  restore: (itemsIn: (spec: CollectionSpec<object>) => readonly object[]) => ClassGains
}

export interface TransferParts extends PlayerParts {
  now: () => number
  classLists: () => Promise<ClassLists>
  /** Settles once the latest games have their marks. */
  catchUp: () => Promise<void>
  /** Null if the player cancels. */
  chooseFileToWrite: (suggestedName: string) => Promise<string | null>
  /** Empty if the player cancels. */
  chooseFilesToRead: (kind: 'backup') => Promise<string[]>
}
