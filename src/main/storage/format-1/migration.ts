/**
 * Takes in whatever files of format 1 the data folder has. Every step only adds what is not there yet, and
 * the old files go last, so a migration that is killed is simply done again.
 */
import { setImmediate as letOthersRun } from 'node:timers/promises'
import * as v from 'valibot'
import type { Preferences } from '../../../shared/settings'
import type { Game } from '../../engine/game'
import type { GameRecord } from '../../engine/record'
import type { Collection, CollectionSpec } from '../collection'
import type { Disk } from '../disk'
import { id } from '../fields'
import { distinct, listFormat, pick } from '../format'
import type { GameStore } from '../game-store'
import { byEnding } from '../log-entries'
import { newPlayer, PREFERENCE_SCHEMAS, RECOVERED_NAME, type Player } from '../player'
import { SETTING_SCHEMAS, type SettingsStore } from '../settings-store'
import { YOU_CHOOSE_GAMES } from '../you-choose'
import { OldFiles } from './old-files'
import { oldPlayer, oldRecord, oldSettings, oldUnfinished, upgradeSettings } from './upgrade'

interface Stores {
  disk: Disk
  settings: SettingsStore
  players: Collection<Player>
  games: GameStore
  collection: <Item extends object>(spec: CollectionSpec<Item>) => Collection<Item>
}

/** The share of the time that reading takes, in percent. */
const READING = 70

const keyOf = ({ id }: { id: string }): string => id
const PLAYERS = listFormat('players', { schema: oldPlayer, keyOf })
const GAMES = listFormat<Game | GameRecord>('games', {
  schema: v.lazy((json) => ('outcome' in Object(json) ? oldRecord : oldUnfinished)),
  keyOf,
})
const RECORDS = listFormat('records', { schema: oldRecord, keyOf })
const SUMMARY = listFormat('files', {
  schema: v.object({ file: v.string(), players: v.array(id) }),
  keyOf: ({ file }) => file,
})

/** Null if there is nothing to do. The settings and the players are in place when this returns. */
export function migrate(stores: Stores): Promise<void> | null {
  const { disk, settings, players } = stores
  const old = new OldFiles(disk)
  const summary = old.read('history/summary', SUMMARY)
  const shared = upgradeSettings(old.read('settings', oldSettings))
  const listed = old.read('players', PLAYERS)
  const saved = old.read('games', GAMES)
  const youChoose = old.read('you-choose', listFormat('games', YOU_CHOOSE_GAMES))
  const history = old.listHistory()
  const goOnLater = (): void =>
    old.whenMoreCanBeRead(() => void migrate(stores)?.then(() => disk.announceCatchUp()))
  if (!old.hasAny && !history?.length) {
    goOnLater()
    return null
  }

  const preferences = pick(PREFERENCE_SCHEMAS, shared)
  settings.file.change((own) => ({ ...pick(SETTING_SCHEMAS, shared), ...own }))
  addPlayers(players, listed, preferences)
  if (history && summary.some(({ file, players }) => players.length > 0 && !history.includes(file)))
    disk.report({ kind: 'history-lost' })

  async function moveGames(): Promise<void> {
    const records = (await readHistory(disk, old, history ?? [])).concat(
      saved.filter((game) => 'outcome' in game),
    )
    const owners = new Set([...records, ...saved, ...youChoose].map(({ player }) => player))
    addPlayers(
      players,
      [...owners].map((owner) => newPlayer(owner, RECOVERED_NAME)),
      preferences,
    )
    stores.games.unfinishedGames.absorb(saved.filter((game): game is Game => !('outcome' in game)))
    stores.collection(YOU_CHOOSE_GAMES).absorb(youChoose)

    const checks: boolean[] = []
    for (const owner of owners) {
      checks.push(
        await addRecords(
          stores.games,
          owner,
          records.filter(({ player }) => player === owner),
        ),
      )
      disk.showProgress(Math.floor(READING + ((100 - READING) * checks.length) / owners.size))
    }
    const files = [settings, players, stores.games.unfinishedGames, stores.collection(YOU_CHOOSE_GAMES)]
    for (const { file } of files) checks.push(file.readsBack())
    if (!checks.includes(false)) old.retire()
    goOnLater()
  }
  return moveGames().finally(() => disk.showProgress(null))
}

async function readHistory(disk: Disk, old: OldFiles, names: string[]): Promise<GameRecord[]> {
  const files: (readonly GameRecord[])[] = []
  for (const name of names) {
    disk.showProgress(Math.floor((READING * files.length) / names.length))
    await letOthersRun()
    files.push(old.read(`history/${name}`, RECORDS))
  }
  return files.flat()
}

/** Each starts with the preferences that all of them shared. */
function addPlayers(
  players: Collection<Player>,
  found: readonly Player[],
  shared: Partial<Preferences>,
): void {
  players.absorb(found)
  players.file.change((all) =>
    all.map((player) => ({ ...player, preferences: { ...shared, ...player.preferences } })),
  )
}

/** True if both copies of the log, read back, hold every one of the records. */
async function addRecords(games: GameStore, player: string, records: GameRecord[]): Promise<boolean> {
  const history = games.history(player)
  const absent = (): GameRecord[] => {
    const present = new Set(history.records.map(keyOf))
    return records.filter(({ id }) => !present.has(id))
  }
  history.addAll(distinct(absent(), keyOf).sort(byEnding))
  const isWhole =
    records.length === 0 ||
    (history.log.isSaved && (await history.log.isAsStamped()) && absent().length === 0)
  history.saveSummary()
  history.forgetRecords()
  return isWhole
}
