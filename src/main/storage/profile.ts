import { Collection, type CollectionSpec } from './collection'
import { Disk } from './disk'
import { GameStore } from './game-store'
import { otherFolders, readPair, type OtherFolder } from './other-folders'
import { PLAYERS, type Player } from './player'
import { FOUND_SETTINGS, SettingsStore, upgradeSettings } from './settings-store'

/** Everything that is stored. */
export interface Profile {
  disk: Disk
  settings: SettingsStore
  players: Collection<Player>
  games: GameStore
  /** Opens its file on first use. */
  collection: <Item extends object>(spec: CollectionSpec<Item>) => Collection<Item>
  /** The other folders that were there at launch. The settings can be read before these are taken in. */
  others: OtherFolder[]
}

export function openProfile(folder: string, hostName: string, onNoticesChanged: () => void): Profile {
  const disk = new Disk(folder, hostName, onNoticesChanged)
  const collections = new Map<string, unknown>()

  function collection<Item extends object>(spec: CollectionSpec<Item>): Collection<Item> {
    const key = spec.file ?? spec.name
    if (!collections.has(key)) collections.set(key, new Collection(disk, spec))
    return collections.get(key) as Collection<Item>
  }

  const games = new GameStore(disk)
  const settings = new SettingsStore(disk)
  const others = otherFolders(disk)
  const [other] = others
  // On a first launch the window needs its size, theme and language before the rest is taken in.
  if (other && Object.keys(settings.file.value).length === 0) {
    const found = readPair(disk, other, 'settings', FOUND_SETTINGS).value ?? {}
    settings.fillGaps(upgradeSettings(found, other.format))
  }

  return { disk, games, collection, settings, others, players: collection(PLAYERS) }
}
