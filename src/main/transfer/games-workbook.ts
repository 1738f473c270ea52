import { t } from '../../shared/messages'
import type { PlayerView } from '../../shared/views/data'
import type { GameRecord } from '../engine/record'
import { makeWorkbook, playColumns, sheetOf } from './workbook'

/** One sheet of players, and one of their games. */
export function gamesWorkbook(
  records: readonly GameRecord[],
  players: readonly PlayerView[],
): Promise<Buffer> {
  const labels = new Map(players.map(({ id, label }) => [id, label]))
  const totals = players.map(({ id, label }) => ({
    label,
    own: records.filter(({ player }) => player === id),
  }))
  return makeWorkbook([
    sheetOf(t('sheet.players'), totals, [
      [t('sheet.player'), ({ label }) => label],
      [t('sheet.games'), ({ own }) => own.length],
      [t('sheet.gamesWon'), ({ own }) => own.filter(({ outcome }) => outcome === 'won').length],
    ]),
    sheetOf(
      t('sheet.games'),
      records.map((record) => ({ record })),
      [
        [t('sheet.player'), ({ record }) => labels.get(record.player) ?? null],
        [t('sheet.game'), ({ record }) => t(`screen.${record.mode}`)],
        [t('game.chooser'), ({ record }) => t(`chooser.${record.chooser}`)],
        [t('sheet.kind'), ({ record }) => t('sheet.source', { source: record.source.kind })],
        [t('bound.label'), ({ record }) => record.bound],
        ...playColumns(),
        [t('class.column.skill'), ({ record }) => record.marks?.skill ?? null],
      ],
    ),
  ])
}
