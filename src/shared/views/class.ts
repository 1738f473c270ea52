import type { LessonId } from '../learn'
import type { ChooserId, Mode, Outcome } from '../vocabulary'
import type { Stars, Strategy, StrategyKind } from './coach'
import type { PlayView } from './play'

/** What a teacher chooses for a set. */
export interface SetOptions {
  mode: Mode
  bound: number
  chooser: ChooserId
  /** How many games each pupil plays. */
  games: number
  help: boolean
  sameNumbers: boolean
}

export interface SetView extends SetOptions {
  code: string
  /** Null on a computer that did not make the set, until someone names it there. */
  name: string | null
}

/** One pupil's go at a set. */
export interface RunView {
  id: string
  set: SetView
  name: string
  attempt: number
  gamesFinished: number
}

/** What Undo would bring back. */
export type Removal = { kind: 'set'; set: SetView } | { kind: 'pupil'; name: string }

export type ClassPage =
  | {
      kind: 'home'
      sets: { set: SetView; pupils: number; madeAt: number }[]
      runs: RunView[]
      removal: Removal | null
    }
  | { kind: 'results'; set: SetView; pupils: number; hidesNames: boolean; removal: Removal | null }
  /** `begunBy` has the names of the players on this computer who have begun the set. */
  | { kind: 'join'; set: SetView; name: string; begunBy: string[] }
  | { kind: 'run'; run: RunView; index: number; play: PlayView }

export interface Damage {
  /** Null where it cannot be read. */
  name: string | null
  cause: 'cut' | 'changed' | 'impossible' | 'too-long' | 'newer'
}

/** The first few names, and how many there were in all. */
export interface Names {
  count: number
  names: string[]
}

export type CollectRefusal = 'too-large' | 'too-many-files' | 'too-many-hand-ins' | 'too-many-pupils'

export interface Collected {
  added: Names
  /** Those that took the place of one with fewer games. */
  longer: Names
  already: Names
  otherSet: Names
  damaged: ({ cause: Damage['cause'] } & Names)[]
  /** Files, by their names. */
  withoutHandIn: Names
  unreadable: Names
}

export type CollectResult = Collected | { refusal: CollectRefusal }

export interface GameCell {
  guesses: number
  outcome: Outcome
  stars: Stars
  lucky: boolean
  hinted: boolean
}

/** What a pupil's guesses show. Against the Liar they are given no verdict. */
export type Finding =
  | { kind: 'strategy'; strategy: Strategy; lesson: LessonId | null }
  | { kind: 'grades'; guesses: number; wasted: number; costly: number }
  | null

export interface ResultRow {
  id: string
  /** The pupil's key. */
  pupil: string
  /** With a number after it, if an earlier pupil has the same. */
  name: string
  /** The key of another pupil with the same name, who may be the same person. */
  namesake: string | null
  /** From 1, in an order that tells nothing of the names. */
  alias: number
  isJoined: boolean
  attempt: number
  games: GameCell[]
  skill: number | null
  finding: Finding
}

export interface GuessBar {
  least: number
  /** Null for the last bar, which has all the rest. */
  most: number | null
  games: number
  isInPar: boolean
}

/** Of first attempts only. */
export interface ClassSummary {
  pupils: number
  games: number
  wonInPar: number
  par: number
  /** Empty where strategies are not told. */
  strategies: { kind: StrategyKind; pupils: number }[]
  /** The lesson that most of those who do not halve need. */
  need: { lesson: LessonId; pupils: number } | null
  firstGuesses: { guess: number; pupils: number }[]
  bars: GuessBar[]
}

export interface ClassResults {
  summary: ClassSummary
  rows: ResultRow[]
}

export interface Grading {
  graded: number
  total: number
}
