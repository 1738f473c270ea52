/** Starts and ends a locked round. */
import type { HandlersOf } from '../../../shared/calls'
import type { PUPIL_CALLS, SET_UP_CALLS } from '../../../shared/pupil-calls'
import { parseTypedNumber } from '../../../shared/typed-number'
import { parseSetCode } from '../../engine/codes'
import { tagOf } from '../hand-in/dealing'
import { MINUTE_MS } from '../hand-in/format'
import type { ClassTools } from '../tools'

/** A child who has just learnt to search must not simply try them all. */
const TRIES_A_MINUTE = 5

export function roundHandlers(
  awaitNextPupil: (code: string) => void,
  { round, players, router, now }: ClassTools,
): Pick<HandlersOf<typeof PUPIL_CALLS & typeof SET_UP_CALLS>, 'startRound' | 'endRound'> {
  let missedAt: number[] = []

  return {
    startRound({ code, digits, again }) {
      const digitsHash = hashOf(digits, code)
      if (digitsHash === null || !parseSetCode(code)) return 'invalid'
      if (digitsHash !== hashOf(again, code)) return 'different'
      round.lock({ teacher: players.current.id, code, digitsHash })
      awaitNextPupil(code)
      return null
    },
    endRound(digits) {
      if (!round.current) return null
      const { teacher, code, digitsHash } = round.current
      missedAt = missedAt.filter((time) => Math.abs(now() - time) < MINUTE_MS)
      if (missedAt.length >= TRIES_A_MINUTE) return 'wait'
      if (hashOf(digits, code) !== digitsHash) {
        missedAt.push(now())
        return 'wrong'
      }
      missedAt = []
      round.unlock()
      players.switchTo(players.knownAs(teacher)?.id ?? teacher)
      router.show({ screen: 'class', page: { kind: 'set', code } })
      return null
    },
  }
}

/** Null unless the text is four digits, in any script. The hash only keeps them from being read off the file. */
function hashOf(text: string, code: string): number | null {
  const typed = parseTypedNumber(text, [0, 9999])
  return typed.kind === 'number' && /^\p{Nd}{4}$/u.test(text.trim()) ? tagOf(`${code} ${typed.value}`) : null
}
