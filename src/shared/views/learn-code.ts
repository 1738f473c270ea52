/** The pictures of code: a search at work, and one being built. */
export const CODE_LANGUAGES = ['pseudocode', 'python', 'javascript', 'java'] as const
export type CodeLanguage = (typeof CODE_LANGUAGES)[number]
export const CODE_LANGUAGE_NAMES = { python: 'Python', javascript: 'JavaScript', java: 'Java' }
export type CodeText = Record<CodeLanguage, string>

/** The lines that a search can be made of. */
export const STATEMENTS = [
  'noAnswer',
  'low',
  'high',
  'loop',
  'mid',
  'ifFound',
  'found',
  'noteAnswer',
  'onMatch',
  'ifSmall',
  'goRight',
  'else',
  'goLeft',
  'missing',
] as const
export type Statement = (typeof STATEMENTS)[number]

/** Stands in a line's text for the part that is to be chosen. */
export const GAP = '▢'

/** A text begins with its indentation. The function's heading and closing braces are no statements. */
export type Listing = { text: string; depth: number; statement: Statement | null }[]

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
  listings: Record<CodeLanguage, Listing>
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
  listings: Record<CodeLanguage, Listing>
  /** The lines to be put in order, placed or not. None where the order is given. */
  pieces: { statement: Statement; code: CodeText }[]
  gaps: Partial<Record<Statement, { options: CodeText[]; chosen: number | null }>>
  hinted: Statement | null
  tallies: TestTally[]
}
