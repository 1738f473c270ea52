/** What the pupil's and the teacher's pages of Class have in common, and the pupil's own. */
import type { LessonId } from '../learn'
import type { ChapterId } from '../puzzles'
import type { ChooserId, Mode, Outcome } from '../vocabulary'
import type { Stars, Strategy } from './coach'
import type { PlayView } from './play'

/** What a teacher chooses for a set. Its tasks are its games, its lessons and its chapters of Puzzles. */
export interface SetOptions {
  mode: Mode
  bound: number
  chooser: ChooserId
  /** How many games each pupil plays. */
  games: number
  help: boolean
  sameNumbers: boolean
  /** Whether the coach says nothing until the last game is over. */
  holdsFeedback: boolean
  lessons: readonly LessonId[]
  chapters: readonly ChapterId[]
}

export interface SetView extends SetOptions {
  code: string
  /** Null on a computer that did not make the set, until someone names it there. */
  name: string | null
}

export interface LessonSteps {
  done: number
  steps: number
}

export interface GameCell {
  guesses: number
  outcome: Outcome
  stars: Stars
  lucky: boolean
  hinted: boolean
}

/** What a pupil's guesses show. Against the Liar they are given no verdict. */
export type Finding =
  | { kind: 'strategy'; strategy: Strategy }
  | { kind: 'grades'; guesses: number; wasted: number; costly: number }
  | null

/** The teacher's mark. */
export type Attainment = 'got-it' | 'nearly' | 'not-yet'

/** What the one sentence of feedback says. */
export type Guidance =
  | { kind: 'halves' | 'splits-well' | 'all-done' | 'play-on' }
  | { kind: 'ignores' | 'steps' | 'inside' | 'uneven' | 'lie' | 'unfinished'; lesson: LessonId }
  | { kind: 'more-stars'; chapter: ChapterId }

/** All that one hand-in shows. */
export interface Assessment {
  games: GameCell[]
  lessons: readonly LessonSteps[]
  /** The stars won in each chapter. */
  chapters: number[]
  skill: number | null
  finding: Finding
  /** How many guesses were a real choice, and how many of those were among the best third. */
  splits: { choices: number; good: number }
  /** Null where the evidence is too thin. */
  attainment: Attainment | null
  guidance: Guidance
}

/** One pupil's go at a set. */
export interface RunView {
  id: string
  set: SetView
  name: string
  attempt: number
  gamesFinished: number
  destination: HandInDestination | null
}

/** Where Hand in sends work: to a folder, by its name, or straight to a teacher on this computer. */
export type HandInDestination = { kind: 'folder'; name: string } | { kind: 'teacher' }

/** A player on this computer whose name is the same as a pupil's, or a longer or shorter form of it. */
export interface SimilarPlayer {
  id: string
  name: string
  hasBegun: boolean
  /** When they last finished a game or began a set. */
  lastSeen: number | null
}

export interface RunReport extends Assessment {
  gameIds: string[]
  /** Whether the work as it now stands is in the hand-in folder. */
  isHandedIn: boolean
}

export interface HandInFolder {
  /** Null until one is chosen. */
  path: string | null
  /** True if the command line gave it. */
  isFixed: boolean
}

export type HandInProblem = 'no-folder' | 'away' | 'not-allowed' | 'full' | 'failed'

export type TeacherPage =
  { kind: 'home' } | { kind: 'class'; id: string } | { kind: 'set' | 'board'; code: string }

export type PupilPage =
  | { kind: 'join'; set: SetView; name: string }
  | { kind: 'game'; run: RunView; index: number; play: PlayView }
  /** `lastGame` is there once all the games are over. */
  | { kind: 'run'; run: RunView; lastGame: PlayView | null }

export type ClassPage = TeacherPage | PupilPage
