/** What a code can hold. */
import type { Puzzle } from '../../../shared/puzzles'
import type { SetOptions } from '../../../shared/views/class'
import type { ChooserId, Mode } from '../../../shared/vocabulary'

export interface CodedGame {
  mode: Mode
  bound: number
  chooser: ChooserId
  /** Null for Devious, which has no number until it must. */
  secret: number | null
  /** The index of the turn whose reply is false, below `LIE_PLACES`. Null if none is. */
  lieAt: number | null
  help: boolean
}

export interface CodedSet extends SetOptions {
  /** Below `SET_SEEDS`. It tells apart sets that are otherwise alike, and their numbers are drawn from it. */
  seed: number
}

export type Coded = { game: CodedGame } | { set: CodedSet } | { puzzle: Puzzle }

export const LIE_PLACES = 16
export const SET_SEEDS = 2 ** 24

export const MODE_NUMBERS: Record<Mode, number> = { hilo: 0, 'higher-lower': 1, 'hot-cold': 2 }
export const CHOOSER_NUMBERS: Record<ChooserId, number> = { fair: 0, devious: 1, liar: 2 }

export function keyNumbered<Key extends string>(
  numbers: Record<Key, number>,
  number: number,
): Key | undefined {
  return (Object.keys(numbers) as Key[]).find((key) => numbers[key] === number)
}
