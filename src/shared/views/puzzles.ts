import type { ChapterId, Clue, Difficulty, Puzzle, PuzzleId, PuzzleTurn, Level } from '../puzzles'
import type { TypedNumber } from '../typed-number'
import type { BandView } from './play'

export interface LadderView {
  chapters: { id: ChapterId; stars: number[] }[]
  /** Null once every level has three stars. */
  next: Level | null
  /** The best stars at each date's puzzle that has any. */
  days: Record<string, number>
}

export interface TodaysPuzzle {
  date: string
  chapter: ChapterId
  /** The days in a row whose puzzles were solved on time. */
  streak: number
  /** The earliest date that the calendar offers. */
  firstDate: string
}

/** The Endless puzzles in a row that were solved at par, on the first try and with no help. */
export interface EndlessRun {
  difficulty: Difficulty
  run: number
  best: number
}

export interface EndlessView extends EndlessRun {
  runBefore: number
  /** What the puzzle in hand has done to the run. */
  verdict: 'open' | 'added' | 'ended'
  /** Null until the puzzle has been played to an end, which is also when the next can be had. */
  code: string | null
  /** The difficulty that a long run suggests. */
  harder: Difficulty | null
  /** The puzzle's twists that the player has never solved. */
  unmet: ChapterId[]
}

/** The first hint where there are price tags. */
export type BoardHint =
  /** One number is left; or one guess can leave only one. */
  | { kind: 'free' | 'settle' }
  /** The most that a best guess can leave, perhaps with only one heart. */
  | { kind: 'part' | 'last-heart'; numbers: readonly number[] }
  /** What two best guesses cost, where the first tells nothing. */
  | { kind: 'pair'; cost: number }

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
  /** Each wrong reply, what it would leave, and the least score from that guess on. Null loses the puzzle. */
  replies: { reply: Clue; cost: number; left: readonly number[]; score: number | null }[]
}

export interface PuzzleEnding {
  kind: 'par' | 'found' | 'lost' | 'too-long'
  stars: number
  /** Whether every level of the chapter has a star. */
  endsChapter: boolean
  next: Level | null
  /** The best result so far, and which try it came in. */
  best: { stars: number; inTry: number }
  tries: number
}

/** What is said in answer to one move, and not kept. */
export type PuzzleRemark =
  | { kind: 'hint'; guess: number; keepsPar: boolean }
  | Exclude<TypedNumber, { kind: 'number' }>
  | { kind: 'ladder-finished'; isPerfect: boolean }

export interface PuzzlesHome {
  kind: 'home'
  ladder: LadderView
  today: TodaysPuzzle
  /** The difficulty that was played last comes first. */
  runs: EndlessRun[]
}

export type PuzzlesPage = PuzzlesHome | { kind: 'puzzle'; puzzle: PuzzleView }

export interface PuzzleView {
  id: PuzzleId
  puzzle: Puzzle
  par: number
  score: number
  steps: PuzzleStep[]
  possible: readonly number[]
  /** For each guess from 1, how its replies would sort the possible numbers. Empty where that is not shown. */
  sortings: PuzzleStep[][]
  /** Those that a guess can get within the bound. */
  bands: readonly BandView[]
  /** Whether the first hint has been asked for in this try. */
  hasHint: boolean
  boardHint: BoardHint | null
  remark: PuzzleRemark | null
  /** These grow with each answer, so that the same one is said again, and with each new start, which clears the field. */
  replies: number
  starts: number
  /** Null until the player can see that par is gone. */
  miss: MissView | null
  ending: PuzzleEnding | null
  endless: EndlessView | null
}
