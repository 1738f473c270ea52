import * as v from 'valibot'
import { ENTRY_FAULTS, FIELD_FAULTS, type TransferRefusal } from '../../shared/views/data'
import type { Game } from '../engine/game'
import type { GameRecord } from '../engine/record'
import { ownerOf, type CollectionSpec } from '../storage/collection'
import { distinct, FORMAT_VERSION, isFields, isNewerFormat, pick, type Fields } from '../storage/format'
import { oldPlayer, oldRecord, oldSettings, oldUnfinished, upgradeSettings } from '../storage/format-1'
import { newPlayer, PLAYERS, RECOVERED_NAME, type Player } from '../storage/player'
import { PREFERENCE_SCHEMAS, type StoredSettings } from '../storage/settings-store'
import { recordSchema, UNFINISHED_GAMES } from '../storage/schemas'
import { YOU_CHOOSE_GAMES } from '../storage/you-choose'
import { recordEntry, unfinishedEntry } from './format-2'

export interface Backup {
  settings: Partial<StoredSettings>
  players: readonly Player[]
  records: readonly GameRecord[]
  unfinished: readonly Game[]
  /** The items of each collection, by its name. */
  collections: Record<string, readonly object[]>
}

const KIND = 'hilo-backup'

const LISTS_OF_FORMAT = {
  1: v.object({
    players: v.array(oldPlayer),
    records: v.array(oldRecord),
    unfinished: v.array(oldUnfinished),
  }),
  2: v.object({
    players: v.array(PLAYERS.schema),
    records: v.array(recordEntry),
    unfinished: v.array(unfinishedEntry),
  }),
  3: v.object({
    players: v.array(PLAYERS.schema),
    records: v.array(recordSchema),
    unfinished: v.array(UNFINISHED_GAMES.schema),
  }),
}

export function makeBackup({ settings, players, unfinished, collections, records }: Backup): string {
  return JSON.stringify({
    kind: KIND,
    format: FORMAT_VERSION,
    settings,
    players,
    unfinished,
    ...collections,
    records,
  })
}

/** Every game and item, whoever owns it. */
export function thingsIn({ records, unfinished, collections }: Backup): object[] {
  return [records, unfinished, ...Object.values(collections)].flat()
}

export function itemsIn<Item extends object>({ collections }: Backup, spec: CollectionSpec<Item>): Item[] {
  return v.parse(v.array(spec.schema), collections[spec.name] ?? [])
}

/** Leaves out all other players, with what is theirs. */
export function onlyOf(
  players: readonly Player[],
  { settings, records, unfinished, collections }: Backup,
): Backup {
  const owners = new Set([null, ...players.map(({ id }) => id)])
  const isKept = (thing: object): boolean => owners.has(ownerOf(thing))
  return {
    settings,
    players,
    records: records.filter(isKept),
    unfinished: unfinished.filter(isKept),
    collections: Object.fromEntries(
      Object.entries(collections).map(([name, items]) => [name, items.filter(isKept)]),
    ),
  }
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
  if (json.format !== 1 && json.format !== 2 && json.format !== FORMAT_VERSION) return { kind: 'no-format' }

  const lists = v.safeParse(LISTS_OF_FORMAT[json.format], json, { abortEarly: true })
  if (!lists.success) return refusalFor(lists.issues[0])
  const collections = parseCollections(json, specs)
  if (!collections.success) return refusalFor(collections.issues[0])
  const settings = oldSettings.salvage(json.settings)
  if (!settings || settings.dropped > 0) return { kind: 'setting' }

  const backup = {
    ...lists.output,
    collections: collections.output,
    settings: settings.value,
  }
  return (
    faultAcrossLists(backup) ??
    (json.format === 1 ? withShared(backup, upgradeSettings(settings.value)) : backup)
  )
}

/** Format 1 had only You Choose, and any later backup may be older than some collection. */
function parseCollections(
  json: Fields,
  specs: readonly CollectionSpec<object>[],
): v.SafeParseResult<v.GenericSchema<unknown, Backup['collections']>> {
  const present = specs.filter(
    ({ name }) => name === YOU_CHOOSE_GAMES.name || (json.format !== 1 && name in json),
  )
  const lists = Object.fromEntries(present.map(({ name, schema }) => [name, v.array(schema)]))
  return v.safeParse(v.object(lists), json, { abortEarly: true })
}

/** Format 1 had one set of preferences for all players. */
export function withShared(backup: Backup, shared: Partial<StoredSettings>): Backup {
  const preferences = pick(PREFERENCE_SCHEMAS, shared)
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
    return { kind: 'entry', ...entry, fault: ENTRY_FAULTS.find((fault) => fault === message) ?? 'shape' }
  const fault =
    input === undefined ? 'missing' : (FIELD_FAULTS.find((each) => each === message) ?? 'wrong-value')
  return { kind: 'field', ...entry, field: fields.join('.'), fault }
}
