/** The spreadsheet of a set or a class. New columns go after the old ones, which other programs find by their place. */
import { feedbackOf, nextStepOf, progressText, titleOf } from '../../../shared/class-words'
import { direction, t } from '../../../shared/messages'
import type { Finding, GameCell, SetView } from '../../../shared/views/class'
import type { ProgressRow, PupilStanding, PupilView } from '../../../shared/views/class-results'
import { makeWorkbook, playColumns, sheetOf, type Column } from '../../transfer'
import { knownSecretOf, recordsIn } from '../hand-in/replay'
import type { MarkedAttempt, SetColumn } from './gradebook'
import { progressIn, type ProgressTable } from './progress'

interface Line extends MarkedAttempt {
  set: SetView
  pupil: PupilView
}

const WIDEST_SENTENCE = 100

/** `columns` are the sets to list in full. */
export function classWorkbook(columns: readonly SetColumn[], progress: ProgressTable): Promise<Buffer> {
  const lines = columns.flatMap(({ set, cells }) =>
    cells.flatMap(({ pupil, attempts }) => attempts.map((each) => ({ ...each, set, pupil }))),
  )
  const games = lines.flatMap((line) =>
    recordsIn(line.handIn).map((record, index) => ({
      ...line,
      index,
      record: { ...record, secret: knownSecretOf(record) },
      grades: line.graded.games[index],
    })),
  )
  const who: Column<Line>[] = [
    [t('class.column.pupil'), ({ pupil }) => pupil.name],
    [t('sheet.attempt'), ({ view }) => view.number],
  ]
  // A gradebook knows its pupils by these.
  const known: Column<{ pupil: PupilView }>[] = [
    [t('class.names.column.id'), ({ pupil }) => pupil.studentId],
    [t('class.names.column.email'), ({ pupil }) => pupil.email],
  ]
  const details = progress.rows.some(({ pupil }) => pupil.studentId ?? pupil.email) ? known : []
  const where: Column<Line>[] = [
    [t('data.sheet.counts'), ({ view }) => t(view.counts ? 'sheet.yes' : 'sheet.no')],
    [t('sheet.set'), ({ set }) => titleOf(set)],
    ...details,
  ]

  return makeWorkbook([
    sheetOf(t('sheet.pupils'), lines, [...who, ...workColumns(columns.map(({ set }) => set)), ...where]),
    sheetOf(t('sheet.games'), games, [
      ...who,
      [t('sheet.gameNumber'), ({ index }) => index + 1],
      ...playColumns(),
      [t('sheet.par'), ({ graded }) => graded.par],
      [t('class.column.skill'), ({ grades }) => grades?.skill ?? null],
      [t('sheet.stars'), ({ grades }) => grades?.stars ?? 0],
      ...where,
    ]),
    sheetOf(t('sheet.progress'), progress.rows, [...progressColumns(progress), ...details]),
  ])
}

function workColumns(sets: readonly SetView[]): Column<Line>[] {
  const endOf = (game?: { endedAt: number }): Date | null => (game ? new Date(game.endedAt) : null)
  const tasks = [
    ['lessons', t('sheet.lessonsDone'), 'lessonsDone'],
    ['chapters', t('sheet.puzzleStars'), 'stars'],
  ] as const
  return [
    ...Array.from({ length: Math.max(0, ...sets.map((set) => set.games)) }, (_, index): Column<Line> => [
      t('class.column.game', { number: index + 1 }),
      ({ view }) => resultOf(view.games[index]),
    ]),
    [t('sheet.played'), ({ view }) => view.games.length],
    [t('sheet.gamesWon'), ({ view }) => view.games.filter(({ outcome }) => outcome === 'won').length],
    [t('class.column.skill'), ({ view }) => view.skill],
    [t('class.column.strategy'), ({ view }) => findingText(view.finding)],
    [t('sheet.ended'), ({ handIn }) => endOf(recordsIn(handIn).at(-1))],
    [t('class.column.mark'), ({ view }) => markText(view.attainment)],
    [t('sheet.feedback'), ({ view }) => inCell(feedbackOf(view.guidance)), WIDEST_SENTENCE],
    ...tasks
      .filter(([kind]) => sets.some((set) => set[kind].length > 0))
      .map(([kind, title, figure]): Column<Line> => [
        title,
        ({ view }) => (view[kind].length > 0 ? progressIn(view)[figure] : null),
      ]),
  ]
}

function progressColumns({ sets }: ProgressTable): Column<ProgressRow>[] {
  return [
    [t('class.column.pupil'), ({ pupil }) => pupil.name],
    ...sets.map((set, index): Column<ProgressRow> => [
      titleOf(set),
      ({ cells }) => progressText(set, cells[index] ?? 'missing'),
    ]),
    [t('class.column.mark'), ({ standing }) => markText(standing)],
    [t('class.improved'), ({ hasImproved }) => (hasImproved ? t('sheet.yes') : null)],
    [t('class.column.next'), (row) => inCell(nextStepOf(row))],
    [t('sheet.feedback'), ({ guidance }) => guidance && inCell(feedbackOf(guidance)), WIDEST_SENTENCE],
  ]
}

/** A cell may lay text out from the left, which would put an isolated title or a full stop at the wrong end. */
function inCell(sentence: string): string | null {
  if (sentence === '') return null
  return direction() === 'rtl' ? `${sentence.replace(/\p{Bidi_Control}/gu, '')}\u200f` : sentence
}

/** The guesses of a game that was not won would flatter an average. */
function resultOf(game: GameCell | undefined): string | number | null {
  if (!game) return null
  return game.outcome === 'won' ? game.guesses : t(`sheet.outcome.${game.outcome}`)
}

function markText(standing: PupilStanding | null): string | null {
  const isMark = standing === 'got-it' || standing === 'nearly' || standing === 'not-yet'
  return isMark ? t(`class.standing.${standing}`) : null
}

function findingText(finding: Finding): string | null {
  if (finding?.kind === 'strategy') return t(`coach.strategy.${finding.strategy.kind}`)
  return finding && t('class.grades', finding)
}
