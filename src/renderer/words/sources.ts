/** What is said of a game's chooser and of its source. */
import { t } from '../../shared/messages'
import { formatDate } from '../../shared/messages/format'
import type { GameView } from '../../shared/views/play'
import type { ChooserId, Source, SourceOf } from '../../shared/vocabulary'

interface Note {
  tag: string
  note: string
}

interface SourceWords {
  remark?: Note
  /** Heads a copied result, in place of the game's name and code. */
  sharedAs?: string
  /** In the list of past games: a tag, and a date in place of the time that it ended. */
  listedAs?: string
  date?: string
}

const CHOOSERS: Record<ChooserId, () => Note | undefined> = {
  fair: () => undefined,
  devious: () => ({ tag: t('game.devious'), note: t('game.devious.note') }),
  liar: () => ({ tag: t('chooser.liar'), note: t('liar.note') }),
}

const SOURCES: { [Kind in Source['kind']]?: (source: SourceOf<Kind>, bound: number) => SourceWords } = {
  daily: ({ date, late }) => ({
    sharedAs: t(late ? 'share.dailyLate' : 'share.daily', { date }),
    listedAs: late ? t('daily.late') : undefined,
    date: formatDate(date),
  }),
  code: ({ help }, bound) => ({
    remark: { tag: t('game.coded'), note: t(help ? 'game.coded.help' : 'game.coded.noHelp', { bound }) },
    listedAs: t('game.coded'),
  }),
  set: () => ({ listedAs: t('statistics.past.set') }),
}

export function sourceWords<Kind extends Source['kind']>(
  source: SourceOf<Kind> & { kind: Kind },
  bound: number,
): SourceWords {
  return SOURCES[source.kind]?.(source, bound) ?? {}
}

export function notesOn({ chooser, source, bound }: GameView): Note[] {
  return [CHOOSERS[chooser](), sourceWords(source, bound).remark].filter((remark) => remark !== undefined)
}
