/** Version 2 holds a set, or a game whose chooser is not fair, as docs/game-codes.md specifies. */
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
import { makeFrame } from './frame'

// The fields are digits of one number, each with its own base, the least significant first. The bound is what
// is left on top.
const COMMON_BASES = { isSet: 2, help: 2, mode: 4, chooser: 4 }
const SET_BASES = { sameNumbers: 2, games: 10, seed: SET_SEEDS }
const LIAR_BASES = { lie: LIE_PLACES + 1, secret: 1000 }

type Digits<Bases> = Record<keyof Bases, number>
type Setup = Pick<CodedGame, 'mode' | 'bound' | 'chooser' | 'help'>

export function makeSetCode(set: CodedSet): string {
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
    return isPlayable(set) ? { set } : null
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
  const fieldsWith = (bound: number): bigint => pack(pack(BigInt(bound), bases, digits), COMMON_BASES, common)
  const oneBound = fieldsWith(1) - fieldsWith(0)
  return makeFrame('2', fieldsWith(setup.bound), oneBound * BigInt(setup.bound + 1))
}

function pack<Bases extends Digits<Bases>>(top: bigint, bases: Bases, digits: Digits<Bases>): bigint {
  return (Object.keys(bases) as (keyof Bases)[]).reduceRight((fields, name) => {
    if (digits[name] < 0 || digits[name] >= bases[name])
      throw new RangeError(`No code can hold that ${String(name)}`)
    return fields * BigInt(bases[name]) + BigInt(digits[name])
  }, top)
}

function unpack<Bases extends Digits<Bases>>(
  fields: bigint,
  bases: Bases,
): [digits: Digits<Bases>, top: bigint] {
  const digits: Digits<Bases> = { ...bases }
  let top = fields
  for (const name of Object.keys(bases) as (keyof Bases)[]) {
    digits[name] = Number(top % BigInt(bases[name]))
    top /= BigInt(bases[name])
  }
  return [digits, top]
}
