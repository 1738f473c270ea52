import type { PlayerParts } from '../players'

export interface TransferParts extends PlayerParts {
  now: () => number
  /** Settles once the latest games have their marks. */
  catchUp: () => Promise<void>
  /** Null if the player cancels. */
  chooseFileToWrite: (suggestedName: string) => Promise<string | null>
  /** Empty if the player cancels. */
  chooseFilesToRead: (kind: 'backup') => Promise<string[]>
}
