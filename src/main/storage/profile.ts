import type { YouChooseGame } from '../engine/you-choose'
import { Disk } from './disk'
import { listFormat } from './format'
import { History } from './history'
import { SafeFile } from './safe-file'
import { SavedGames } from './saved-games'
import { guardOf, youChooseSchema, playerSchema, type Player } from './schemas'
import { SettingsStore } from './settings-store'

/** Everything that is stored. */
export interface Profile {
  disk: Disk
  settings: SettingsStore
  players: SafeFile<readonly Player[]>
  games: SavedGames
  hunts: SafeFile<readonly YouChooseGame[]>
  history: History
}

export function openProfile(folder: string, onNoticesChanged: () => void): Profile {
  const disk = new Disk(folder, onNoticesChanged)
  const games = new SavedGames(disk)
  const history = new History(disk)
  // A spare copy that fell behind may still hold, as unfinished, a game that has been recorded since.
  if (games.wasRepaired) games.remove(({ id }) => history.find(id) !== undefined)

  return {
    disk,
    games,
    history,
    settings: new SettingsStore(disk),
    players: new SafeFile(
      disk,
      'players',
      listFormat('players', guardOf(playerSchema), ({ id }) => id),
    ),
    hunts: new SafeFile(
      disk,
      'you-choose',
      listFormat('games', guardOf(youChooseSchema), ({ player }) => player),
    ),
  }
}
