import type { Level } from '../puzzles'
import type { Strategy } from './coach'
import type { ChooserId, Grade, Mode, Outcome, Screen, Section, Source } from '../vocabulary'

export interface Totals {
  played: number
  won: number
  lost: number
  givenUp: number
  currentStreak: number
  bestStreak: number
}

/** The mean over a run of consecutive games, numbered from 1. */
export interface TrendPoint {
  firstGame: number
  lastGame: number
  endedAt: number
  mean: number
}

export interface HistogramBar {
  from: number
  to: number
  games: number
}

/** Figures over the games won at one bound. */
export interface GuessFigures {
  fewest: number | null
  mean: number | null
  histogram: HistogramBar[]
  trend: TrendPoint[]
}

export interface SkillFigures {
  mean: number | null
  trend: TrendPoint[]
  grades: { grade: Grade; guesses: number }[]
}

export interface PastGame {
  id: string
  endedAt: number
  bound: number
  source: Source
  /** Whether it was a later attempt at a game, which counts for nothing. */
  later: boolean
  /** Null for a game that was dropped for another, whose number is never shown. */
  secret: number | null
  outcome: Outcome
  guesses: number
  hinted: boolean
  skill: number | null
}

export interface StatisticsView {
  sections: Section[]
  section: Section
  mode: Mode
  chooser: ChooserId
  /** Where such games are played. */
  screen: Screen
  totals: Totals
  /** How many of the listed games are not in the figures: those that somebody picked, and later attempts. */
  uncounted: { picked: number; later: number }
  bounds: number[]
  bound: number | null
  guesses: GuessFigures
  skill: SkillFigures
  /** Judged on the latest games. Null where the coach has no verdict on such games. */
  strategy: Strategy | null
  games: PastGame[]
  page: number
  pageCount: number
}

/** Something that a player has not yet met. */
export type Challenge =
  | { kind: 'larger' | 'devious' | 'liar'; chooser: ChooserId; bound: number }
  | { kind: 'hot-cold' }
  | { kind: 'puzzle'; level: Level }

/** What the welcome cards need to know of a player. */
export interface WelcomeView {
  isNew: boolean
  /** The level to play next, for someone who halves. */
  puzzle: Level | null
}
