import type { Spans } from '../spans'
import type { MatchSetup, Seat } from '../together-calls'
import type { Turn } from '../vocabulary'

/** A seat in the current round. In Bomb, all seats have the same bound, turns and number. */
export interface SeatView extends Seat {
  /** Its place in the set-up, which gives it its colour. */
  index: number
  points: number
  turns: Turn[]
  possible: Spans
  /** Whether it guessed the number. */
  hasHit: boolean
  /** Null until the round is over. */
  secret: number | null
}

export type MatchPhase =
  | { kind: 'hiding'; hider: SeatView; seat: SeatView }
  | { kind: 'guessing'; seat: SeatView }
  | { kind: 'round-over' }
  /** `left` has, for each seat, how many numbers were left at the start of the longest round and after each guess. */
  | { kind: 'match-over'; winner: SeatView; longest: { round: number; left: number[][] } }

export interface MatchView {
  /** Names this point of this match, so that a doubled or late call cannot spend another turn. */
  step: string
  game: MatchSetup['game']
  /** Counted from 1. */
  round: number
  seats: SeatView[]
  /** The seat that made the round's latest guess. */
  latest: SeatView | null
  phase: MatchPhase
}

export interface TogetherView {
  kind: 'together'
  /** The one that was last used. */
  setup: MatchSetup
  match: MatchView | null
}
