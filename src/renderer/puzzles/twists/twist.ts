import type { Snippet } from 'svelte'
import type { PuzzleTurn } from '../../../shared/puzzles'
import type { PuzzleView } from '../../../shared/views/puzzles'

/** In a longer row, a tile is too narrow for a word. */
export const MOST_CAPTIONED = 12

export interface StageState {
  view: PuzzleView
  /** The tile that is pointed at or typed, and not yet guessed. */
  aim: number | null
}

/** What a twist's file exports. The Stage draws these parts for each twist of a puzzle. */
export interface Drawing {
  /** Stands beside the guesses. */
  gauge?: Snippet<[StageState]>
  /** Lies over a single row of tiles, and is as wide. */
  over?: Snippet<[StageState]>
  under?: Snippet<[StageState]>
  /** These stand on a tile, and hang from it. */
  mark?: Snippet<[StageState, number]>
  label?: Snippet<[StageState, number]>
  /** What is known of the tiles that were tried, where that is not the replies as they came. */
  told?: (view: PuzzleView) => readonly PuzzleTurn[]
  /** Takes the place of the usual line under the tiles. */
  legend?: (view: PuzzleView) => string
  /** Whether the number can get to a tile that was not in play at the start. */
  usesEveryTile?: boolean
}
