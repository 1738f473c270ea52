import type { Grade, Mode, Origin, Outcome, Section } from '../vocabulary'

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
  origin: Origin
  secret: number
  outcome: Outcome
  guesses: number
  hinted: boolean
  skill: number | null
}

export interface StatisticsView {
  sections: Section[]
  section: Section
  mode: Mode
  totals: Totals
  bounds: number[]
  bound: number | null
  guesses: GuessFigures
  skill: SkillFigures
  games: PastGame[]
  page: number
  pageCount: number
}
