import type { Spans } from '../spans'
import type { Reply, YouChooseRules, Turn } from '../vocabulary'
import type { Hint } from './coach'
import type { BandView, TurnView } from './play'

/** A reply that does not fit the player's number. `index` counts the turns from 0. */
export interface FalseReply extends Turn {
  index: number
  truth: Reply
}

export type YouChooseStage =
  | { kind: 'asking'; question: Hint }
  | { kind: 'found'; number: number; lie: FalseReply | null }
  | { kind: 'clash'; turns: Turn[] }

export interface YouChooseView {
  rules: YouChooseRules
  bound: number
  mayLie: boolean
  turns: TurnView[]
  possible: Spans
  /** Where the player may lie: the possible numbers that fit every reply. */
  fitAll: Spans | null
  replies: Reply[]
  bands: readonly BandView[]
  stage: YouChooseStage
  par: number
  /** Whether Undo brings back the game that New Game ended. */
  canBringBack: boolean
  /** The wrong reply that has just been put right. */
  corrected: Turn | null
}
