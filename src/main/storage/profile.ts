import { Collection, type CollectionSpec } from './collection'
import { Disk } from './disk'
import { migrate } from './format-1/migration'
import { GameStore } from './game-store'
import { PLAYERS, type Player } from './player'
import { SettingsStore } from './settings-store'

/** Everything that is stored. */
export interface Profile {
  disk: Disk
  settings: SettingsStore
  players: Collection<Player>
  games: GameStore
  /** Opens its file on first use. */
  collection: <Item extends object>(spec: CollectionSpec<Item>) => Collection<Item>
  /** Settles once any migration is over. The settings and the players can be read before then. */
  ready: Promise<void>
  isReady: boolean
  /** Housekeeping that the first screen does not wait for. */
  tidyUp: () => Promise<void>
  /** A last attempt at whatever is not saved. */
  close: () => void
}

export function openProfile(folder: string, onNoticesChanged: () => void): Profile {
  const disk = new Disk(folder, onNoticesChanged)
  const collections = new Map<string, unknown>()

  function collection<Item extends object>(spec: CollectionSpec<Item>): Collection<Item> {
    const key = spec.file ?? spec.name
    if (!collections.has(key)) collections.set(key, new Collection(disk, spec))
    return collections.get(key) as Collection<Item>
  }

  const games = new GameStore(disk)
  const stores = { disk, games, collection, settings: new SettingsStore(disk), players: collection(PLAYERS) }
  const migration = migrate(stores)
  const profile: Profile = {
    ...stores,
    isReady: migration === null,
    ready: Promise.resolve(migration).then(() => void (profile.isReady = true)),
    tidyUp: () => profile.ready.then(() => games.check()),
    close() {
      disk.flush()
      games.saveSummaries()
    },
  }
  return profile
}
