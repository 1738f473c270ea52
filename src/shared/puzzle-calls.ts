import * as v from 'valibot'
import { action, index, nothing, query, text } from './calls'
import { CHAPTERS, DIFFICULTIES, difficultyOf, isPuzzleCode, levelOf, type Level } from './puzzles'
import type { LadderView } from './views/puzzles'

export const PUZZLE_ID = v.union([
  v.pipe(v.string(), v.isoDate()),
  v.pipe(
    v.string(),
    v.check((id) => isPuzzleCode(id) || (levelOf(id) ?? difficultyOf(id)) !== undefined),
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
  nextInChapter: query<Level>()(v.picklist(CHAPTERS)),
  moveInPuzzle: action()(v.strictObject({ puzzle: PUZZLE_ID, move })),
  /** Does nothing until the puzzle in hand is finished. */
  nextEndlessPuzzle: action()(v.picklist(DIFFICULTIES)),
}
