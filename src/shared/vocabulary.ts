/** The nouns that the main process and the window have in common. */

export const RULE_SETS = ['high-low', 'hot-cold'] as const
export type RuleSetId = (typeof RULE_SETS)[number]

export const MODES = ['hilo', 'higher-lower', 'hot-cold'] as const
export type Mode = (typeof MODES)[number]

/** Where a player guesses. Each table keeps its own game. */
export const SLOTS = [...MODES, 'daily', 'retry'] as const
export type SlotId = (typeof SLOTS)[number]

export const SCREENS = [...MODES, 'daily', 'you-choose', 'statistics', 'settings'] as const
export type Screen = (typeof SCREENS)[number]

export const SCREEN_NAMES: Record<Screen, string> = {
  hilo: 'HiLo',
  'higher-lower': 'Higher/Lower',
  'hot-cold': 'Hot/Cold',
  daily: 'Daily',
  'you-choose': 'You Choose',
  statistics: 'Statistics',
  settings: 'Settings',
}

/** Groups of games whose figures are kept apart. */
export const SECTIONS = [...MODES, 'daily', 'devious-hilo', 'devious-hot-cold'] as const
export type Section = (typeof SECTIONS)[number]

export const BANDS = [
  'scalding-hot',
  'extremely-warm',
  'very-warm',
  'warm',
  'cold',
  'very-cold',
  'extremely-cold',
  'icy',
] as const
export type Band = (typeof BANDS)[number]

/** `low` and `high` describe the guess, not the number. */
export const REPLIES = ['correct', 'low', 'high', ...BANDS] as const
export type Reply = (typeof REPLIES)[number]

export const OUTCOMES = ['won', 'lost', 'given-up'] as const
export type Outcome = (typeof OUTCOMES)[number]

export const GRADES = ['Best', 'Good', 'Loose', 'Costly', 'Wasted'] as const
export type Grade = (typeof GRADES)[number]

export interface Turn {
  guess: number
  reply: Reply
}

/** Whole numbers from `from` to `to`, both included. */
export type Span = readonly [from: number, to: number]

/** What perfect play keeps small: the mean number of guesses, or the most it can take. */
export type Measure = 'average' | 'worst-case'

export type Origin =
  | { kind: 'ordinary' }
  | { kind: 'devious' }
  | { kind: 'daily'; date: string }
  | { kind: 'code'; help: boolean }
  | { kind: 'retry'; inheritedTurns: number; devious: boolean }
