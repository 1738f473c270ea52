import type { ChapterId, Clue, Level, PuzzleId, PuzzleTurn, Rung } from '../puzzles'
import type { BandView } from './play'

export interface LadderView {
  chapters: { id: ChapterId; stars: number[] }[]
  /** Null once every level has three stars. */
  next: Rung | null
  /** The best stars at each date's puzzle that has any. */
  days: Record<string, number>
}

export interface TodaysPuzzle {
  date: string
  level: Level
  par: number
  stars: number
}

export interface PuzzleStep extends PuzzleTurn {
  cost: number
  /** The numbers of which the reply was true. */
  fitting: readonly number[]
}

/** The guess at which par was lost. */
export interface MissView {
  /** Counts the guesses from 0. */
  index: number
  guess: number
  /** What was left of par before it. */
  allowed: number
  /** Each wrong reply, what it would leave, and the least score from that guess on. Null loses the level. */
  replies: { reply: Clue; left: readonly number[]; score: number | null }[]
}

export interface PuzzleEnding {
  kind: 'par' | 'found' | 'lost' | 'too-long'
  stars: number
  /** Whether every level of the chapter has a star. */
  endsChapter: boolean
  next: Rung | null
  /** The best result so far, and which try it came in. */
  best: { stars: number; inTry: number }
}

/** What is said in answer to one move, and not kept. */
export type PuzzleRemark =
  | { kind: 'hint'; guess: number; keepsPar: boolean }
  | { kind: 'out-of-bounds'; digits: string }
  | { kind: 'not-a-number' }

export type PuzzlesPage = { kind: 'home' } | { kind: 'puzzle'; puzzle: PuzzleView }

export interface PuzzleView {
  id: PuzzleId
  level: Level
  par: number
  score: number
  steps: PuzzleStep[]
  possible: readonly number[]
  /** For each guess from 1, how its replies would sort the possible numbers. Empty where that is not shown. */
  sortings: PuzzleStep[][]
  /** Those that a guess can get within the bound. */
  bands: readonly BandView[]
  /** Whether the chapter's idea has been asked for in this try. */
  hasHint: boolean
  remark: PuzzleRemark | null
  /** These grow with each answer, so that the same one is said again, and with each new start, which clears the field. */
  replies: number
  starts: number
  /** Null until the player can see that par is gone. */
  miss: MissView | null
  ending: PuzzleEnding | null
}
