import { t } from '../../shared/messages'
import type { Review } from '../../shared/views/coach'
import type { GameView } from '../../shared/views/play'
import type { Grade } from '../../shared/vocabulary'
import { sourceWords } from './sources'

const GRADE_SYMBOLS: Record<Grade, string> = {
  Best: '⭐',
  Good: '🟢',
  Loose: '🔶',
  Costly: '🔻',
  Wasted: '❌',
}
const MOST_SYMBOLS = 30

/** A result to share. It shows grades, since replies would give the number away. */
export function summaryOf(game: GameView, review: Review | null): string {
  const { mode, chooser, source, bound, code } = game
  const { sharedAs } = sourceWords(source, bound)
  const grades = review?.rows.map(({ grade }) => GRADE_SYMBOLS[grade]) ?? []
  return [
    sharedAs ?? t(`share.${chooser}`, { game: t(`screen.${mode}`), bound }),
    scoreOf(game, review?.skill ?? null),
    grades.slice(0, MOST_SYMBOLS).join('') + (grades.length > MOST_SYMBOLS ? '…' : ''),
    t(`share.${game.hadHelp ? 'helpOn' : 'helpOff'}.${game.isFirstAttempt ? 'first' : 'later'}`),
    !sharedAs && code && t('share.code', { code }),
  ]
    .filter(Boolean)
    .join('\n')
}

function scoreOf({ outcome, turns, hinted }: GameView, skill: number | null): string {
  const result = t(`share.${outcome ?? 'given-up'}`, { count: turns.length })
  if (hinted) return t('share.hinted', { result })
  return skill === null ? result : t('share.skill', { result, skill })
}
