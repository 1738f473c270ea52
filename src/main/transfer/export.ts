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
import { makeCsv, type ExportedGame } from './csv'
import type { TransferParts } from './parts'
import { inFileName, save } from './save'
import { makeWorkbook, playColumns, sheetOf, type Column } from './workbook'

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
  await parts.catchUp()
  const games = owners.flatMap(({ id, label }) => exported(profile.games.records(id), label))
  const unread = [...new Set(owners.flatMap(({ id }) => profile.games.unreadOf(id)))]
  return save(path, await FORMATS[format](games.sort(byEnding), owners), { games: games.length, unread })
}

function exported(records: readonly GameRecord[], label: string): ExportedGame[] {
  const held = heldAmong(records)
  const counted = new Set(countedAmong(records))
  return records.map((record) => {
    const marks = held.has(record) ? null : record.marks
    return { ...record, marks, label, counts: counted.has(record) }
  })
}

/** One sheet of players, and one of their games. */
function gamesWorkbook(games: ExportedGame[], players: PlayerView[]): Promise<Buffer> {
  const total = (heading: string, isIn: (game: ExportedGame) => boolean): Column<PlayerView> => [
    heading,
    ({ id }) => games.filter((game) => game.player === id && isIn(game)).length,
  ]
  const rows = games.map((record) => ({ record }))
  return makeWorkbook([
    sheetOf(t('sheet.players'), players, [
      [t('sheet.player'), ({ label }) => label],
      total(t('sheet.games'), () => true),
      total(t('sheet.gamesWon'), ({ outcome }) => outcome === 'won'),
      total(t('data.sheet.counted'), ({ counts }) => counts),
      total(t('data.sheet.countedWins'), ({ counts, outcome }) => counts && outcome === 'won'),
    ]),
    sheetOf(t('sheet.games'), rows, [
      [t('sheet.player'), ({ record }) => record.label],
      [t('sheet.game'), ({ record }) => t(`screen.${record.mode}`)],
      [t('game.chooser'), ({ record }) => t(`chooser.${record.chooser}`)],
      [t('sheet.kind'), ({ record }) => t('sheet.source', { source: record.source.kind })],
      [t('bound.label'), ({ record }) => record.bound],
      ...playColumns(),
      [t('class.column.skill'), ({ record }) => record.marks?.skill ?? null],
      [t('data.sheet.counts'), ({ record }) => t(record.counts ? 'sheet.yes' : 'sheet.no')],
    ]),
  ])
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
  await parts.catchUp()
  const records = players.all.flatMap(({ id }) => profile.games.records(id)).sort(byEnding)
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
