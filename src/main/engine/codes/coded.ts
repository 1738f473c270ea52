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
