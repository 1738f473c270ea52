import { MAX_COACHED_HOT_COLD_BOUND } from '../../shared/limits'
import { t } from '../../shared/messages'
import type { Hint } from '../../shared/views/coach'
import { counted, whole } from './numbers'

export const NO_COACH = `There is no coach above ${MAX_COACHED_HOT_COLD_BOUND} in Hot/Cold: working out perfect play there takes too long.`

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

export function reasonFor({ possible, mostLeft, canWin, isLastGuess }: Hint): string {
  if (possible === 1) return 'it is the only number left'
  if (isLastGuess)
    return `this is the last guess, and it is one of the ${whole(possible)} numbers that can still win`
  const promise = `whatever the reply, at most ${whole(mostLeft)} of the ${counted(possible, 'number')} can be left`
  return canWin ? promise : `it cannot be the number, but ${promise}`
}
