/** What is said of a game's chooser and of its source. */
import { t } from '../../shared/messages'
import { formatDate } from '../../shared/messages/format'
import type { GameView } from '../../shared/views/play'
import type { Source } from '../../shared/vocabulary'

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

export function sourceWords(source: Source, bound: number): SourceWords {
  if (source.kind === 'set') return { listedAs: t('statistics.past.set') }
  if (source.kind === 'code') {
    const note = t(source.help ? 'game.coded.help' : 'game.coded.noHelp', { bound })
    return { remark: { tag: t('game.coded'), note }, listedAs: t('game.coded') }
  }
  if (source.kind !== 'daily') return {}
  return {
    sharedAs: t(source.late ? 'share.dailyLate' : 'share.daily', source),
    listedAs: source.late ? t('daily.late') : undefined,
    date: formatDate(source.date),
  }
}

export function notesOn({ chooser, source, bound }: GameView): Note[] {
  const ofChooser = {
    fair: undefined,
    devious: { tag: t('game.devious'), note: t('game.devious.note') },
    liar: { tag: t('chooser.liar'), note: t('liar.note') },
  }[chooser]
  return [ofChooser, sourceWords(source, bound).remark].filter((remark) => remark !== undefined)
}
