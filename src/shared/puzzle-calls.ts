import * as v from 'valibot'
import { query } from './calls'
import { CHAPTERS, type Rung } from './puzzles'

export const PUZZLE_CALLS = {
  nextInChapter: query<Rung>()(v.picklist(CHAPTERS)),
}
