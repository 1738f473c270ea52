import type { Game } from '../engine/game'
import type { GameRecord } from '../engine/record'
import type { Disk } from './disk'
import { listFormat } from './format'
import { SafeFile } from './safe-file'
import { guardOf, recordSchema, unfinishedSchema } from './schemas'

type Entry = Game | GameRecord

const isUnfinished = guardOf(unfinishedSchema)
const isRecord = guardOf(recordSchema)
const format = listFormat<Entry>(
  'games',
  (json): json is Entry => ('outcome' in Object(json) ? isRecord(json) : isUnfinished(json)),
  ({ id }) => id,
)

/**
 * The small file that changes with every guess. A game that ends is replaced here by its record in one
 * atomic write, so a kill leaves it unfinished or recorded, never both or neither. History takes it later.
 */
export class SavedGames {
  #file: SafeFile<readonly Entry[]>

  constructor(disk: Disk) {
    this.#file = new SafeFile(disk, 'games', format)
  }

  get wasRepaired(): boolean {
    return this.#file.wasRepaired
  }

  get unfinished(): Game[] {
    return this.#file.value.filter((entry): entry is Game => !('outcome' in entry))
  }

  get finished(): GameRecord[] {
    return this.#file.value.filter((entry) => 'outcome' in entry)
  }

  put(entry: Entry): void {
    this.#file.save([...this.#file.value.filter(({ id }) => id !== entry.id), entry])
  }

  remove(isUnwanted: (entry: Entry) => boolean): void {
    const kept = this.#file.value.filter((entry) => !isUnwanted(entry))
    if (kept.length < this.#file.value.length) this.#file.save(kept)
  }
}
