/** The pictures that lessons are played on. */
import type { Spans } from '../spans'
import type { Measure, Reply, Span, Turn } from '../vocabulary'
import type { BuildBoard, StepperBoard } from './learn-code'

export interface Card {
  /** Null while the card is face down. */
  value: number | null
  ruledOut: boolean
  /** `overlooked` is the card that a search was after and threw away. */
  mark: 'low' | 'high' | 'correct' | 'overlooked' | 'lie' | null
}

/** A row of numbered tiles or face-down cards. A pick is a place in the row, from 0. */
export interface CardsBoard {
  kind: 'cards'
  cards: Card[]
  /** The value to look for, where it is no secret. */
  target?: number
  /** The one card that may be picked, where a method is being followed. */
  pointer?: number
}

export interface PossibleNumbers {
  possible: Spans
  /** Only where one reply may be false: the numbers that fit every reply. */
  fitAll?: Spans | undefined
}

/** What one reply would leave. */
export interface Leftover extends PossibleNumbers {
  reply: Reply
  size: number
  /** The guesses that are then needed: at worst, or on average where a guess is graded by that. */
  needs: number
  isWorst: boolean
}

export interface Split {
  guess: number
  leftovers: Leftover[]
  /** Whether no other guess has a milder worst reply. */
  isSafest: boolean
}

interface Scale {
  range: Span
  /** Only in plain high/low is the biggest leftover always the hardest. Elsewhere `needs` must be shown. */
  sizeDecides: boolean
}

/** A guess to drag along a line. A pick is the guess. */
export interface LineBoard extends PossibleNumbers, Scale {
  kind: 'line'
  bound: number
  turns: readonly Turn[]
  /** The guesses that the lesson allows. */
  par: number | null
  /** Where the pin waits. */
  start: number
  /** One for each guess in the range, or none where the learner must judge unaided. */
  previews: Split[]
}

/** Guesses side by side. */
export interface SplitsBoard extends Scale {
  kind: 'splits'
  splits: Split[]
  /** Where they are the learner's guess and the coach's: how many guesses each needs, itself included. */
  graded?: { measure: Measure; totals: [own: number, coachs: number] }
}

export const RACERS = ['one-by-one', 'halving'] as const
export type RacerId = (typeof RACERS)[number]

export interface Racer {
  /** The guesses to show. They stop short of the number where there are too many to watch. */
  hops: { guess: number; left: Spans }[]
  guesses: number
  mean: number
  worst: number
  /** The corners of the graph of the worst case. */
  growth: [numbers: number, worst: number][]
}

/** A pick is one of the sizes. */
export interface RaceBoard {
  kind: 'race'
  /** Differs for each race that is set up. */
  id: string
  sizes: readonly number[]
  size: number
  secret: number
  racers: Record<RacerId, Racer>
  /** Until the race has been watched, where the figures would give its end away. */
  hidesFigures: boolean
}

export interface TreeNode {
  guess: number
  /** From 0, at the top. */
  depth: number
  /** The place of the node above it in the list. */
  parent: number | null
  onPath: boolean
}

/** A pick is a guess. */
export interface TreeBoard {
  kind: 'tree'
  bound: number
  nodes: TreeNode[]
  /** How many numbers the rows down to each can cover. Null is for the learner to work out. */
  covers: (number | null)[]
  open: number[]
}

export interface PictureBoard {
  kind: 'picture'
  picture: 'dictionary' | 'laundry' | 'birthday'
}

export type Board =
  CardsBoard | LineBoard | SplitsBoard | RaceBoard | TreeBoard | StepperBoard | BuildBoard | PictureBoard
