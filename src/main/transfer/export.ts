import { MAX_BACKUP_MEGABYTES } from '../../shared/limits'
import { t } from '../../shared/messages'
import type { PlayerView, TransferResult } from '../../shared/views/data'
import { localDate } from '../engine/daily'
import { heldAmong } from '../engine/held'
import type { GameRecord } from '../engine/record'
import { ownerOf } from '../storage/collection'
import { byEnding } from '../storage/log-entries'
import { countedAmong } from '../storage/summary'
import { makeBackup } from './backup'
import { makeCsv } from './csv'
import { gamesWorkbook } from './games-workbook'
import type { TransferParts } from './parts'
import { inFileName, save } from './save'

const FORMATS = { csv: makeCsv, xlsx: gamesWorkbook }

export async function exportGames(
  parts: TransferParts,
  whose: 'player' | 'everyone',
  format: keyof typeof FORMATS,
): Promise<TransferResult> {
  const { profile, players } = parts
  const only = whose === 'player' ? players.current : null
  const name = only ? t('data.file.games', { name: inFileName(only.label) }) : t('data.file.allGames')
  const path = await parts.chooseFileToWrite(`${name}.${format}`)
  if (path === null) return { kind: 'cancelled' }

  const owners = only ? [only] : players.views
  const all = await recordsOf(owners, parts)
  const held = heldAmong(all)
  const records = all.map((record) => (held.has(record) ? { ...record, marks: null } : record))
  const unread = [...new Set(owners.flatMap(({ id }) => profile.games.unreadOf(id)))]
  const counted = new Set(
    owners.flatMap(({ id }) => countedAmong(records.filter(({ player }) => player === id))),
  )
  return save(path, await FORMATS[format](records, owners, counted), { games: records.length, unread })
}

export async function backUp(parts: TransferParts): Promise<TransferResult> {
  const { profile, players } = parts
  const date = localDate(parts.now())
  const name =
    players.all.length === 1
      ? t('data.file.backupOf', { name: inFileName(players.current.label), date })
      : t('data.file.backup', { date })
  const path = await parts.chooseFileToWrite(`${name}.json`)
  if (path === null) return { kind: 'cancelled' }

  const { keepLocalWork, lists } = await parts.classroom()
  keepLocalWork()
  const collections = await parts.collections()
  const records = await recordsOf(players.views, parts)
  players.adopt(collections.flatMap(({ all }) => all.flatMap((item) => ownerOf(item) ?? [])))
  const text = makeBackup({
    settings: { ...profile.settings.current, player: players.current.id },
    players: players.all,
    records,
    unfinished: players.all.flatMap(({ id }) => profile.games.unfinished(id)),
    collections: {
      ...Object.fromEntries(collections.map(({ spec, all }) => [spec.name, all])),
      ...lists.read(),
    },
  })
  if (Buffer.byteLength(text) > MAX_BACKUP_MEGABYTES * 1_000_000)
    return { kind: 'refused', refusal: { kind: 'would-be-too-large', megabytes: MAX_BACKUP_MEGABYTES } }
  return save(path, text, { games: records.length, classes: lists.count(), unread: profile.disk.unread })
}

async function recordsOf(owners: PlayerView[], { profile, catchUp }: TransferParts): Promise<GameRecord[]> {
  await catchUp()
  const records = await Promise.all(owners.map(({ id }) => profile.games.records(id)))
  return records.flat().sort(byEnding)
}
