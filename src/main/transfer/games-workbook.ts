import { t } from '../../shared/messages'
import type { PlayerView } from '../../shared/views/data'
import type { GameRecord } from '../engine/record'
import { makeWorkbook, playColumns, sheetOf } from './workbook'

/** One sheet of players, and one of their games. */
export function gamesWorkbook(
  records: readonly GameRecord[],
  players: readonly PlayerView[],
  counted: ReadonlySet<GameRecord>,
): Promise<Buffer> {
  const labels = new Map(players.map(({ id, label }) => [id, label]))
  const totals = players.map(({ id, label }) => ({
    label,
    own: records.filter(({ player }) => player === id),
  }))
  const isWon = ({ outcome }: GameRecord): boolean => outcome === 'won'
  const counts = (record: GameRecord): boolean => counted.has(record)
  return makeWorkbook([
    sheetOf(t('sheet.players'), totals, [
      [t('sheet.player'), ({ label }) => label],
      [t('sheet.games'), ({ own }) => own.length],
      [t('sheet.gamesWon'), ({ own }) => own.filter(isWon).length],
      [t('data.sheet.counted'), ({ own }) => own.filter(counts).length],
      [t('data.sheet.countedWins'), ({ own }) => own.filter(counts).filter(isWon).length],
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
        [t('data.sheet.counts'), ({ record }) => t(counts(record) ? 'sheet.yes' : 'sheet.no')],
      ],
    ),
  ])
}
