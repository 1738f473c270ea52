import type { ClassContents, ClassGains } from '../../shared/views/data'
import type { ClassKeeping, PlayerParts } from '../players'
import type { CollectionSpec } from '../storage/collection'
import type { World } from '../world'

/** A teacher's lists refer to each other, so they are restored together. */
export interface ClassLists {
  /** Every list that `restore` reads, those of older formats too. */
  specs: CollectionSpec<object>[]
  /** What a backup holds, by the name of each list. */
  read: () => Record<string, readonly object[]>
  count: () => ClassContents
  restore: (itemsIn: (spec: CollectionSpec<object>) => readonly object[]) => ClassGains
}

export interface TransferParts extends PlayerParts, Pick<World, 'chooseFileToWrite' | 'chooseFilesToRead'> {
  classroom: () => Promise<ClassKeeping & { lists: ClassLists }>
  /** Settles once the latest games have their marks. */
  catchUp: () => Promise<void>
}
