/** Version 1 holds one fair game, as docs/reference/codes.md specifies. Nothing here may change. */
import { MODES } from '../../../shared/vocabulary'
import { isPlayable } from '../choosers'
import type { Coded, CodedGame } from './coded'
import { makeFrame } from './frame'

export function makeVersion1({ mode, bound, secret, help }: CodedGame): string {
  if (secret === null) throw new RangeError('A fair game has a number')
  const game = gamesBelow(BigInt(bound)) + BigInt(secret - 1)
  const fields = game * 6n + BigInt(MODES.indexOf(mode) * 2 + Number(help))
  return makeFrame('1', fields, gamesBelow(BigInt(bound + 1)) * 6n)
}

export function unpackVersion1(fields: bigint): Coded | null {
  const game = fields / 6n
  // The square root is a float, so it only gives a place to start from.
  let bound = BigInt(Math.floor(Math.sqrt(2 * Number(game)))) + 2n
  while (gamesBelow(bound) > game) bound--

  const mode = MODES[Number(fields % 6n) >> 1]
  if (!mode || !isPlayable({ mode, bound: Number(bound), chooser: 'fair' })) return null
  const secret = Number(game - gamesBelow(bound)) + 1
  return {
    game: { mode, bound: Number(bound), chooser: 'fair', secret, lieAt: null, help: fields % 2n === 1n },
  }
}

/** How many pairs of bound and secret have a smaller bound. */
function gamesBelow(bound: bigint): bigint {
  return (bound * (bound - 1n)) / 2n
}
