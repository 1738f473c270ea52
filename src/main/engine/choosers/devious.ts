import { drawItem } from '../chance'
import type { Chooser } from './chooser'

/** Never settles on a number, and gives whichever true reply leaves the most work. */
export const devious: Chooser = {
  measure: 'worst-case',
  fixesNumber: false,
  mayLie: false,
  maxBound: Infinity,
  hide: () => ({ secret: null, lieAt: null }),
  reply: async ({ position }, guess, { coach, chance }) =>
    drawItem(await coach('hardestReplies', position, guess), chance),
}
