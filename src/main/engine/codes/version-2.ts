/** Version 2 holds a set of games, or a game whose chooser is not fair, as docs/reference/codes.md specifies. */
import { isPlayable } from '../choosers'
import { LIE_PLACES, SET_SEEDS, type Coded, type CodedGame, type CodedSet } from './coded'
import { digitsOf, makeWithBound, SETUP_BASES, setupIn, unpack } from './digits'

const BASES = { isSet: 2, ...SETUP_BASES }
const SET_BASES = { ...BASES, sameNumbers: 2, games: 10, seed: SET_SEEDS }
const LIAR_BASES = { ...BASES, lie: LIE_PLACES + 1, secret: 1000 }

export function makeSetInVersion2(set: CodedSet): string {
  const digits = { sameNumbers: Number(set.sameNumbers), games: set.games - 1, seed: set.seed }
  return makeWithBound('2', set.bound, SET_BASES, { isSet: 1, ...digitsOf(set), ...digits })
}

export function makeVersion2(game: CodedGame): string {
  const { bound, secret, lieAt } = game
  const digits = { isSet: 0, ...digitsOf(game) }
  if (secret === null) return makeWithBound('2', bound, BASES, digits)
  return makeWithBound('2', bound, LIAR_BASES, { ...digits, lie: (lieAt ?? -1) + 1, secret: secret - 1 })
}

export function unpackVersion2(fields: bigint): Coded | null {
  const [digits, bound] = unpack(fields, BASES)
  const setup = setupIn(digits)
  if (!setup) return null

  if (digits.isSet === 1) {
    const [{ sameNumbers, games, seed }, bound] = unpack(fields, SET_BASES)
    const set = { ...setup, bound, games: games + 1, sameNumbers: sameNumbers === 1, seed }
    return isPlayable(set) ? { set: { ...set, holdsFeedback: false, lessons: [], chapters: [] } } : null
  }
  if (setup.chooser === 'liar') {
    const [{ lie, secret }, bound] = unpack(fields, LIAR_BASES)
    const game = { ...setup, bound, secret: secret + 1, lieAt: lie === 0 ? null : lie - 1 }
    return isPlayable(game) && game.secret <= bound ? { game } : null
  }
  // A fair game is written in version 1.
  const game = { ...setup, bound, secret: null, lieAt: null }
  return setup.chooser === 'devious' && isPlayable(game) ? { game } : null
}
