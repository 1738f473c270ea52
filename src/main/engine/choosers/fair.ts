import { drawNumber } from '../chance'
import { replyTo } from '../rules'
import { secretIn, type Chooser } from './chooser'

export const fair: Chooser = {
  measure: 'average',
  fixesNumber: true,
  mayLie: false,
  maxBound: Infinity,
  hide: ({ position }, chance) => ({ secret: drawNumber(position.possible, chance), lieAt: null }),
  reply: (situation, guess) => replyTo(situation.position.rules, guess, secretIn(situation)),
}
