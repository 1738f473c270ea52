import type { Switch } from '../settings'
import type { Spans } from '../spans'
import type { Band, ChooserId, Mode, Outcome, Reply, Source, Turn } from '../vocabulary'
import type { Hint } from './coach'

/** Something that a game has to say. The renderer finds the words for it. */
export type Announcement =
  | { kind: 'no-game' }
  | { kind: 'ask-name' }
  | { kind: 'bad-name' }
  | { kind: 'greeting'; name: string }
  | { kind: 'start'; bound: number; allowance: number | null }
  | { kind: 'may-lie' }
  | { kind: 'reply'; guess: number; reply: Reply; repeated: boolean }
  | { kind: 'lie-caught' }
  | { kind: 'out-of-bounds'; digits: string; bound: number }
  | { kind: 'not-a-number'; text: string; bound: number }
  | { kind: 'ending'; outcome: Outcome; guesses: number; secret: number; canPlayAgain: boolean }
  /** Ends a game against the Liar. The turn is null if every reply was true. */
  | { kind: 'lie-revealed'; turn: Turn | null }
  | { kind: 'batting'; played: number; won: number }
  | { kind: 'another' }
  | { kind: 'farewell'; name: string }
  | { kind: 'abandoned' }
  | { kind: 'resumed' }
  | { kind: 'chooser-unavailable'; chooser: ChooserId; maxBound: number }
  | { kind: 'retry'; possible: number }

export interface BandView {
  band: Band
  nearest: number
  farthest: number
}

export interface TurnView extends Turn {
  /** What the reply left possible, unless the game hides that. */
  left: Spans | null
  /** Where one reply may be false: those of them that fit every reply so far. */
  fitAll?: Spans
}

export interface GameView {
  id: string
  mode: Mode
  bound: number
  chooser: ChooserId
  source: Source
  turns: TurnView[]
  /** How many of the turns the game began with. */
  givenTurns: number
  guessesRemaining: number | null
  /** Null while the game hides it. */
  possible: Spans | null
  /** Where one reply may be false: the possible numbers that fit every reply. The others fit all but one. */
  fitAll: Spans | null
  outcome: Outcome | null
  /** These three are null until the game is over. */
  secret: number | null
  code: string | null
  /** The index of the turn whose reply was false, if there was one. */
  falseTurn: number | null
  hinted: boolean
  /** Whether hints were allowed, or what is possible was shown. */
  hadHelp: boolean
  canHint: boolean
  canGiveUp: boolean
  asksBeforeGivingUp: boolean
  isFirstAttempt: boolean
}

export interface DailyDay {
  date: string
  state: 'won' | 'lost' | 'unfinished'
  /** A late game fills the calendar, but never the streak. */
  late: boolean
  /** Nor does one whose number the player saw before a Reset. */
  seen?: boolean
}

export interface DailyView {
  /** The date of the game that is shown. */
  date: string
  today: string
  late: boolean
  streak: number
  /** Milliseconds until the next Daily. */
  nextIn: number
  /** Yesterday, if its game is unfinished. It counts for the streak only if it is won today. */
  due: string | null
  /** Today's date and those of unfinished games, the most pressing first, but for the one shown. */
  otherDates: string[]
  /** Every date that was played. Any other from `firstDate` to today can still be opened. */
  days: DailyDay[]
  firstDate: string
  /** The date of the player's first Daily, or else today. No day before it was missed. */
  playsSince: string
}

/** The kinds of place in which a game is played. */
export type SlotId = Mode | 'daily' | 'retry' | 'set'

export interface PlayView {
  kind: 'play'
  id: SlotId
  mode: Mode
  game: GameView | null
  /** Everything said in answer to the latest action. */
  announcements: Announcement[]
  /** Differs for each answer, so that one equal to the last is still announced. */
  answerNumber: number
  /** How often 0 was typed to quit, in a game that asks first. */
  quitRequests: number
  /** The answers before it, where the game is a conversation. */
  transcript: Announcement[][]
  hint: Hint | null
  bands: readonly BandView[]
  /** The setting behind “Show what is possible” here. */
  possibleSetting: Switch
  /** True for a few seconds after New Game has ended a game with a counted guess. */
  canUndo: boolean
  /** Whether the game just won took fewer guesses than any before it at this bound. */
  isPersonalBest: boolean
  /** Whether the game was dealt unasked, and has had no move. */
  isUntouched: boolean
  playAsOffer: string | null
  daily: DailyView | null
}
