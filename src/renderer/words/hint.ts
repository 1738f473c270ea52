import { t } from '../../shared/messages'
import type { Hint } from '../../shared/views/coach'

export function hintText(hint: Hint): string {
  return hint.isLastGuess && hint.possible > 1 ? t('coach.hint.last-guess', hint) : explain('hint', hint)
}

/** Why the computer asks what it does in You Choose. */
export function whyIAsk(question: Hint): string {
  return explain('ask', question)
}

function explain(voice: 'hint' | 'ask', hint: Hint): string {
  const { guess, sureWithin } = hint
  if (hint.possible === 1) return t(`coach.${voice}.only-one`, hint)
  if (sureWithin) return t(`coach.${voice}.despite-lie`, { guess, sureWithin })
  return t(`coach.${voice}.${hint.canWin ? 'narrows' : 'ruled-out'}`, hint)
}
