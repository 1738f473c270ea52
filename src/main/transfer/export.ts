import { writeFile } from 'atomically'
import { basename } from 'node:path'
import { MAX_BACKUP_MEGABYTES } from '../../shared/limits'
import { t } from '../../shared/messages'
import type { PlayerView, TransferResult } from '../../shared/views/data'
import { localDate } from '../engine/daily'
import type { GameRecord } from '../engine/record'
import { ownerOf } from '../storage/collection'
import { byEnding } from '../storage/log-entries'
import { makeBackup } from './backup'
import { makeCsv } from './csv'
import type { TransferParts } from './parts'

const MOST_CHARACTERS_OF_NAME = 40

export async function exportCsv(parts: TransferParts, whose: 'player' | 'everyone'): Promise<TransferResult> {
  const { profile, players } = parts
  const only = whose === 'player' ? players.current : null
  const name = only ? t('data.file.games', { name: inFileName(only) }) : t('data.file.allGames')
  const path = await parts.chooseFileToWrite(`${name}.csv`)
  if (path === null) return { kind: 'cancelled' }

  const owners = only ? [only] : players.views
  const records = await recordsOf(owners, parts)
  const unread = [...new Set(owners.flatMap(({ id }) => profile.games.unreadOf(id)))]
  const csv = makeCsv(records, new Map(owners.map(({ id, label }) => [id, label])))
  return write(path, csv, { games: records.length, unread })
}

export async function backUp(parts: TransferParts): Promise<TransferResult> {
  const { profile, players } = parts
  const date = localDate(parts.now())
  const name =
    players.all.length === 1
      ? t('data.file.backupOf', { name: inFileName(players.current), date })
      : t('data.file.backup', { date })
  const path = await parts.chooseFileToWrite(`${name}.json`)
  if (path === null) return { kind: 'cancelled' }

  const collections = await parts.collections()
  const records = await recordsOf(players.views, parts)
  players.adopt(collections.flatMap(({ all }) => all.flatMap((item) => ownerOf(item) ?? [])))
  const text = makeBackup(
    {
      players: players.all,
      records,
      unfinished: players.all.flatMap(({ id }) => profile.games.unfinished(id)),
      collections: Object.fromEntries(collections.map(({ spec, all }) => [spec.name, all])),
    },
    { ...players.preferences, ...profile.settings.current, player: players.current.id },
  )
  if (Buffer.byteLength(text) > MAX_BACKUP_MEGABYTES * 1_000_000)
    return { kind: 'refused', refusal: { kind: 'would-be-too-large', megabytes: MAX_BACKUP_MEGABYTES } }
  return write(path, text, { games: records.length, unread: profile.disk.unread })
}

async function recordsOf(owners: PlayerView[], { profile, catchUp }: TransferParts): Promise<GameRecord[]> {
  await catchUp()
  const records = await Promise.all(owners.map(({ id }) => profile.games.records(id)))
  return records.flat().sort(byEnding)
}

function inFileName({ label }: PlayerView): string {
  return [...label.replace(/[<>:"/\\|?*]/g, '_')].slice(0, MOST_CHARACTERS_OF_NAME).join('')
}

async function write(
  path: string,
  text: string,
  contents: { games: number; unread: string[] },
): Promise<TransferResult> {
  try {
    // Atomically, so that a failure leaves an earlier file of that name whole.
    await writeFile(path, text, { timeout: 1000 })
    return { kind: 'written', file: basename(path), ...contents }
  } catch (error) {
    return { kind: 'refused', refusal: { kind: 'unwritable', detail: String(error) } }
  }
}
