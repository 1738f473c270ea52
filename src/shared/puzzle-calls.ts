import * as v from 'valibot'
import { action, index, nothing, query, text } from './calls'
import { CHAPTERS, rungOf, type Rung } from './puzzles'
import type { LadderView, TodaysPuzzle } from './views/puzzles'

export const PUZZLE_ID = v.union([
  v.pipe(v.string(), v.isoDate()),
  v.pipe(
    v.string(),
    v.check((id) => rungOf(id) !== undefined),
  ),
])

const move = v.variant('kind', [
  v.strictObject({ kind: v.literal('guess'), text }),
  /** Keeps that many guesses. */
  v.strictObject({ kind: v.literal('go-back'), to: index }),
  v.strictObject({ kind: v.picklist(['undo', 'start-again', 'hint']) }),
])
export type PuzzleMove = v.InferOutput<typeof move>

export const PUZZLE_CALLS = {
  ladder: query<LadderView>()(nothing),
  nextInChapter: query<Rung>()(v.picklist(CHAPTERS)),
  todaysPuzzle: query<TodaysPuzzle>()(nothing),
  moveInPuzzle: action()(v.strictObject({ puzzle: PUZZLE_ID, move })),
}
