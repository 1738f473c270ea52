import * as v from 'valibot'
import { english, type KeysUnder } from '../../shared/messages/language'
import { PLAYER_SETTINGS } from '../../shared/settings'
import type { TransferRefusal } from '../../shared/views/data'
import { isWorthKeeping, type Game } from '../engine/game'
import type { GameRecord } from '../engine/record'
import { ownerOf, type CollectionSpec } from '../storage/collection'
import { distinct, FORMAT_VERSION, isFields, isNewerFormat } from '../storage/format'
import { newPlayer, PLAYERS, RECOVERED_NAME, type Player } from '../storage/player'
import { recordSchema, UNFINISHED_GAMES } from '../storage/schemas'
import { FOUND_SETTINGS, pick, type FoundSettings } from '../storage/settings-store'
import { YOU_CHOOSE_GAMES } from '../storage/you-choose'
import { oldPlayer, oldRecord, oldUnfinished } from './old-formats'

export interface Backup {
  settings: FoundSettings
  players: readonly Player[]
  records: readonly GameRecord[]
  unfinished: readonly Game[]
  /** The items of each collection, by its name. */
  collections: Record<string, readonly object[]>
}

const KIND = 'hilo-backup'

export function makeBackup({ collections, records, ...others }: Backup): string {
  return JSON.stringify({ kind: KIND, format: FORMAT_VERSION, ...others, ...collections, records })
}

/** Every item, and every game that is finished or worth keeping, whoever owns it. */
export function thingsIn({ records, unfinished, collections }: Backup): object[] {
  return [records, unfinished.filter(isWorthKeeping), ...Object.values(collections)].flat()
}

export function itemsIn<Item extends object>({ collections }: Backup, spec: CollectionSpec<Item>): Item[] {
  return v.parse(v.array(spec.schema), collections[spec.name] ?? [])
}

/** Leaves out all other players, with what is theirs. */
export function onlyOf(players: readonly Player[], backup: Backup): Backup {
  const owners = new Set([null, ...players.map(({ id }) => id)])
  const isKept = (thing: object): boolean => owners.has(ownerOf(thing))
  const collections = Object.entries(backup.collections).map(([name, items]) => [name, items.filter(isKept)])
  return {
    settings: backup.settings,
    players,
    records: backup.records.filter(isKept),
    unfinished: backup.unfinished.filter(isKept),
    collections: Object.fromEntries(collections),
  }
}

/** Each computer, and each older release, makes a Guest when it is first opened. One is enough. */
export function withoutIdleGuests(backup: Backup, here: readonly Player[]): Backup {
  if (!here.some(({ name }) => name === null)) return backup
  const needed = new Set([...thingsIn(backup).map(ownerOf), ...here.map(({ id }) => id)])
  const isKept = ({ id, name, aliases }: Player): boolean =>
    name !== null || aliases.length > 0 || needed.has(id)
  return onlyOf(backup.players.filter(isKept), backup)
}

/** Adds a stand-in for each owner whose entry among the players was lost. */
export function withOwners(backup: Backup): Backup {
  const owners = [...new Set(thingsIn(backup).flatMap((thing) => ownerOf(thing) ?? []))]
  const standIns = owners.map((id) => newPlayer(id, RECOVERED_NAME))
  return { ...backup, players: distinct([...backup.players, ...standIns], ({ id }) => id) }
}

/** The whole backup, or the reason why none of it can be trusted. */
export function parseBackup(
  bytes: Uint8Array,
  specs: readonly CollectionSpec<object>[],
): Backup | TransferRefusal {
  let json: unknown
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch (error) {
    // Only a file that began as a backup is worth mending. UTF-16 has a zero byte beside each of these letters.
    if (!Buffer.from(bytes.filter(Boolean)).includes(KIND)) return { kind: 'not-backup' }
    return { kind: error instanceof SyntaxError ? 'not-json' : 'not-utf8' }
  }
  if (!isFields(json) || json.kind !== KIND) return { kind: 'not-backup' }
  if (isNewerFormat(json)) return { kind: 'newer' }
  const { format } = json
  if (format !== 1 && format !== 2 && format !== FORMAT_VERSION) return { kind: 'no-format' }

  // Format 1 had only You Choose, and any later backup may be older than some collection.
  const present = specs.filter(({ name }) => name === YOU_CHOOSE_GAMES.name || (format !== 1 && name in json))
  const schema = v.object({
    players: v.array(format === 1 ? oldPlayer : PLAYERS.schema),
    records: v.array(format < 3 ? oldRecord : recordSchema),
    unfinished: v.array(format < 3 ? oldUnfinished : UNFINISHED_GAMES.schema),
    ...Object.fromEntries(present.map(({ name, schema }) => [name, v.array(schema)])),
  })
  const lists = v.safeParse(schema, json, { abortEarly: true })
  if (!lists.success) return refusalFor(lists.issues[0])
  const found = FOUND_SETTINGS.salvage(json.settings)
  if (!found || found.dropped > 0) return { kind: 'setting' }

  const { players, records, unfinished, ...collections } = lists.output
  const backup = { settings: found.value, players, records, unfinished, collections }
  return faultAcrossLists(backup) ?? (format === 1 ? withSharedPreferences(backup) : backup)
}

/** Format 1 had one set of preferences for all players. */
export function withSharedPreferences(backup: Backup): Backup {
  const preferences = pick(PLAYER_SETTINGS, backup.settings)
  if (backup.settings.hiloDevious) preferences.hiloChooser = 'devious'
  if (backup.settings.hotColdDevious) preferences.hotColdChooser = 'devious'
  return { ...backup, players: backup.players.map((player) => ({ ...player, preferences })) }
}

function faultAcrossLists({ players, records, unfinished, collections }: Backup): TransferRefusal | null {
  const ids = new Set<string | null>([null, ...players.map(({ id }) => id)])
  for (const [list, entries] of Object.entries({ records, unfinished, ...collections })) {
    const index = entries.findIndex((entry) => !ids.has(ownerOf(entry)))
    if (index >= 0) return { kind: 'entry', list, number: index + 1, fault: 'no-player' }
  }
  for (const [list, entries] of Object.entries({ players, records, unfinished })) {
    const firsts = distinct<{ id: string }>(entries, ({ id }) => id)
    const index = entries.findIndex((entry, place) => entry !== firsts[place])
    if (index >= 0) return { kind: 'entry', list, number: index + 1, fault: 'same-id' }
  }
  return null
}

function refusalFor({ path, message, input }: v.BaseIssue<unknown>): TransferRefusal {
  const [list = '', index, ...fields] = (path ?? []).map(({ key }) => String(key))
  if (index === undefined) return { kind: 'no-list', list }

  const entry = { list, number: Number(index) + 1 }
  if (fields.length === 0)
    return { kind: 'entry', ...entry, fault: isFault('data.fault.', message) ? message : 'shape' }
  const fault = isFault('data.field.', message) ? message : 'wrong-value'
  return { kind: 'field', ...entry, field: fields.join('.'), fault: input === undefined ? 'missing' : fault }
}

/** HiLo's own checks name a fault, where the library's give a sentence. */
function isFault<Start extends string>(start: Start, message: string): message is string & KeysUnder<Start> {
  return start + message in english
}
