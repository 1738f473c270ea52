/** The pictures of code: a search at work, and one being built. */
import type { Program, Statement } from '../learn-program'

/** `returned` is any result but the target's first index or -1. `crashed` is a bad read, or no result at all. */
export type Ending = 'found' | 'missing' | 'returned' | 'endless' | 'crashed'

export interface TraceRow {
  low: number
  high: number
  mid: number
  /** Null where `mid` is off the row. */
  card: number | null
}

/** The search just after a statement has run. A name is null until it is given a value. */
export interface Frame {
  statement: Statement | null
  low: number | null
  high: number | null
  mid: number | null
  trace: TraceRow[]
  ending: Ending | null
  result: number | null
}

/** Code at work on cards. More than one frame is a run to play back. */
export interface StepperBoard {
  kind: 'stepper'
  /** Differs for each run. */
  id: string
  cards: readonly number[]
  /** Targets on offer that are not in the row. A pick is an index into the cards followed by these. */
  absent: readonly number[]
  target: number | null
  program: Program
  frames: [Frame, ...Frame[]]
}

/** What a search must return: the target's index, that of the first of equal cards, or where the target belongs. */
export type SearchTask = 'find' | 'first' | 'place'

/** How a search did on the rows of one size. */
export interface TestTally {
  size: number
  count: number
  /** Null until it has been run. */
  passed: number | null
}

export interface BuildBoard {
  kind: 'build'
  task: SearchTask
  program: Program
  /** The lines to be put in order, placed or not. With none, it is the gaps that are open. */
  pieces: Statement[]
  hinted: Statement | undefined
  tallies: TestTally[]
}
