import { t } from '../../shared/messages'
import type { GameCell, ResultRow } from '../../shared/views/class'
import type { CodedSet } from '../engine/codes'
import { makeWorkbook, playColumns, sheetOf, type Column } from '../transfer'
import type { Entry } from './results'

export function classWorkbook(set: CodedSet, pupils: readonly Entry[], par: number): Promise<Buffer> {
  const games = pupils.flatMap(({ row, games }) => games.map((game, index) => ({ ...game, row, index })))
  const who: Column<{ row: ResultRow }>[] = [
    [t('class.column.pupil'), ({ row }) => row.name],
    [t('sheet.attempt'), ({ row }) => row.attempt],
  ]

  return makeWorkbook([
    sheetOf(t('sheet.pupils'), pupils, [
      ...who,
      ...Array.from({ length: set.games }, (_, index): Column<Entry> => [
        t('class.column.game', { number: index + 1 }),
        ({ row }) => resultOf(row.games[index]),
      ]),
      [t('sheet.played'), ({ row }) => row.games.length],
      [t('sheet.gamesWon'), ({ row }) => row.games.filter(({ outcome }) => outcome === 'won').length],
      [t('class.column.skill'), ({ row }) => row.skill],
      [t('class.column.strategy'), ({ row }) => findingText(row)],
      [t('sheet.ended'), ({ games }) => games.map(({ record }) => new Date(record.endedAt)).at(-1) ?? null],
    ]),
    sheetOf(t('sheet.games'), games, [
      ...who,
      [t('sheet.gameNumber'), ({ index }) => index + 1],
      ...playColumns(),
      [t('sheet.par'), () => par],
      [t('class.column.skill'), ({ review }) => review?.skill ?? null],
      [t('sheet.stars'), ({ review }) => review?.stars ?? 0],
    ]),
  ])
}

/** The guesses of a game that was not won would flatter an average. */
function resultOf(game: GameCell | undefined): string | number | null {
  if (!game) return null
  return game.outcome === 'won' ? game.guesses : t(`sheet.outcome.${game.outcome}`)
}

function findingText({ finding }: ResultRow): string | null {
  if (finding?.kind === 'strategy') return t(`coach.strategy.${finding.strategy.kind}`)
  return finding && t('class.grades', finding)
}
