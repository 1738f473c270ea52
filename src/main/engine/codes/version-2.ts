/** Version 2 holds a set of games, or a game whose chooser is not fair, as docs/reference/codes.md specifies. */
import type { ChooserId } from '../../../shared/vocabulary'
import { isPlayable } from '../choosers'
import {
  CHOOSER_NUMBERS,
  keyNumbered,
  LIE_PLACES,
  MODE_NUMBERS,
  SET_SEEDS,
  type Coded,
  type CodedGame,
  type CodedSet,
} from './coded'
import { makeWithBound, unpack, type Digits } from './digits'

const COMMON_BASES = { isSet: 2, help: 2, mode: 4, chooser: 4 }
const SET_BASES = { sameNumbers: 2, games: 10, seed: SET_SEEDS }
const LIAR_BASES = { lie: LIE_PLACES + 1, secret: 1000 }

type Setup = Pick<CodedGame, 'mode' | 'bound' | 'chooser' | 'help'>

export function makeSetInVersion2(set: CodedSet): string {
  const digits = { sameNumbers: Number(set.sameNumbers), games: set.games - 1, seed: set.seed }
  return make(set, true, SET_BASES, digits)
}

export function makeVersion2(game: CodedGame): string {
  if (game.secret === null) return make(game, false, {}, {})
  return make(game, false, LIAR_BASES, { lie: (game.lieAt ?? -1) + 1, secret: game.secret - 1 })
}

export function unpackVersion2(fields: bigint): Coded | null {
  const [common, rest] = unpack(fields, COMMON_BASES)
  const mode = keyNumbered(MODE_NUMBERS, common.mode)
  const chooser = keyNumbered(CHOOSER_NUMBERS, common.chooser)
  if (!mode || !chooser) return null
  const setup = { mode, chooser, help: common.help === 1 }

  if (common.isSet === 1) {
    const [{ sameNumbers, games, seed }, bound] = unpack(rest, SET_BASES)
    const set = { ...setup, bound: Number(bound), games: games + 1, sameNumbers: sameNumbers === 1, seed }
    return isPlayable(set) ? { set: { ...set, holdsFeedback: false, lessons: [], chapters: [] } } : null
  }
  const game = { ...setup, ...GAME_UNPACKERS[chooser](rest) }
  return isPlayable(game) && (game.secret ?? 1) <= game.bound ? { game } : null
}

const GAME_UNPACKERS: Record<ChooserId, (rest: bigint) => Pick<CodedGame, 'bound' | 'secret' | 'lieAt'>> = {
  // A fair game is written in version 1, so there is no such code: no game has a bound of 0.
  fair: () => ({ bound: 0, secret: null, lieAt: null }),
  devious: (bound) => ({ bound: Number(bound), secret: null, lieAt: null }),
  liar: (rest) => {
    const [{ lie, secret }, bound] = unpack(rest, LIAR_BASES)
    return { bound: Number(bound), secret: secret + 1, lieAt: lie === 0 ? null : lie - 1 }
  },
}

function make<Bases extends Digits<Bases>>(
  setup: Setup,
  isSet: boolean,
  bases: Bases,
  digits: Digits<Bases>,
): string {
  const common = {
    isSet: Number(isSet),
    help: Number(setup.help),
    mode: MODE_NUMBERS[setup.mode],
    chooser: CHOOSER_NUMBERS[setup.chooser],
  }
  return makeWithBound<Record<string, number>>(
    '2',
    setup.bound,
    { ...COMMON_BASES, ...bases },
    { ...common, ...digits },
  )
}
