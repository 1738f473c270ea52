import { MAX_LIAR_BOUND } from '../../../shared/limits'
import { sizeOf } from '../../../shared/spans'
import type { Reply } from '../../../shared/vocabulary'
import { drawNumber, type Chance } from '../chance'
import { falseReplies, replyTo } from '../rules'
import { secretIn, type Chooser, type Situation } from './chooser'

const OPPOSITE: Partial<Record<Reply, Reply>> = { low: 'high', high: 'low' }

/** Fixes a number, and may give one false “low” or “high”. */
export const liar: Chooser = {
  measure: 'worst-case',
  fixesNumber: true,
  mayLie: true,
  maxBound: MAX_LIAR_BOUND,

  hide(situation, chance) {
    const { position, turns } = situation
    const secret = drawNumber(position.possible, chance)
    // In a game that begins with turns, this number may mean that the lie has been told.
    const [told] = falseReplies(position.rules, turns, secret)
    return { secret, lieAt: told?.index ?? planLie(situation, chance) }
  },

  reply(situation, guess) {
    const truth = replyTo(situation.position.rules, guess, secretIn(situation))
    return situation.turns.length === situation.lieAt ? (OPPOSITE[truth] ?? truth) : truth
  },
}

/** Nine games in ten plan a lie, early enough that most last until it. So about four in five have one. */
function planLie({ position, turns }: Situation, chance: Chance): number | null {
  const likelyMisses = Math.max(1, Math.floor(Math.log2(sizeOf(position.possible))) - 1)
  return chance(10) === 0 ? null : turns.length + chance(likelyMisses)
}
