import * as v from 'valibot'
import { index, nothing, query, text } from './calls'
import { CHAPTERS, rungOf, type Rung } from './puzzles'
import type { LadderView, PuzzleView, TodaysPuzzle } from './views/puzzles'

const puzzle = v.union([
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
  /** So that a puzzle that is opened again begins afresh, unless it was left half played. */
  clearFinishedTries: query()(nothing),
  puzzle: query<PuzzleView>()(puzzle),
  moveInPuzzle: query<PuzzleView>()(v.strictObject({ puzzle, move })),
}
