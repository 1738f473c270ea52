import type { Band, Mode, Origin, Outcome, Reply, Span, SlotId, Turn } from '../vocabulary'
import type { Hint } from './coach'

/** Something that happened. The renderer finds the words for it. */
export type Announcement =
  | { kind: 'no-game' }
  | { kind: 'ask-name' }
  | { kind: 'bad-name' }
  | { kind: 'greeting'; name: string }
  | { kind: 'start'; bound: number; allowance: number | null }
  | { kind: 'reply'; guess: number; reply: Reply; repeated: boolean }
  | { kind: 'out-of-bounds'; digits: string; bound: number }
  | { kind: 'not-a-number'; bound: number }
  | { kind: 'ending'; outcome: Outcome; guesses: number; secret: number }
  | { kind: 'batting'; played: number; won: number }
  | { kind: 'another' }
  | { kind: 'farewell'; name: string }
  | { kind: 'abandoned' }
  | { kind: 'devious-unavailable' }
  | { kind: 'retry' }

export interface BandView {
  band: Band
  nearest: number
  farthest: number
}

export interface TurnView extends Turn {
  /** What the reply left possible, unless the game's code hides that. */
  left: readonly Span[] | null
}

export interface GameView {
  id: string
  mode: Mode
  bound: number
  origin: Origin
  turns: TurnView[]
  guessesRemaining: number | null
  possible: readonly Span[] | null
  outcome: Outcome | null
  /** Null until the game is over. */
  secret: number | null
  code: string | null
  devious: boolean
  hinted: boolean
  coached: boolean
  canHint: boolean
  canGiveUp: boolean
}

export interface DailyView {
  today: string
  streak: number
  /** Today's date and those of unfinished games, but for the one on the table. */
  otherDates: string[]
}

export interface PlayView {
  kind: 'play'
  id: SlotId
  mode: Mode
  game: GameView | null
  /** Everything said in answer to the latest action. */
  announcements: Announcement[]
  /** Differs for each answer, so that one equal to the last is still announced. */
  answerNumber: number
  /** The answers before it, where the game is a conversation. */
  transcript: Announcement[][]
  hint: Hint | null
  bands: readonly BandView[]
  playAsOffer: string | null
  daily: DailyView | null
}
