/** The nouns that the main process and the window have in common. */

export type RuleSetId = 'high-low' | 'hot-cold'

/** The rule sets by which a player can give the replies. */
export const YOU_CHOOSE_RULES = ['high-low', 'hot-cold'] as const satisfies RuleSetId[]
export type YouChooseRules = (typeof YOU_CHOOSE_RULES)[number]

/** Codes rely on the order of these and of the choosers, so a new one goes last. */
export const MODES = ['hilo', 'higher-lower', 'hot-cold'] as const
export type Mode = (typeof MODES)[number]

/** Who gives the replies. */
export const CHOOSERS = ['fair', 'devious', 'liar'] as const
export type ChooserId = (typeof CHOOSERS)[number]

/** Where a game came from. */
export type Source =
  | { kind: 'ordinary' }
  /** `utcOffset` is the player's, in minutes east, or null where it was not kept. `help` is true once what is possible was shown. */
  /** `seen`, here and in a code, is whether the player knew the number beforehand. */
  | { kind: 'daily'; date: string; late: boolean; utcOffset: number | null; help?: boolean; seen?: boolean }
  /** `seen` is true if the player had already been shown this game's number. */
  | { kind: 'code'; help: boolean; seen: boolean }
  /** `run` is the ID of one pupil's go at the set, and `index` counts its games from 0. */
  | { kind: 'set'; code: string; run: string; index: number; help: boolean }
  | { kind: 'lesson' }
  | { kind: 'retry'; givenTurns: number }

export type SourceOf<Kind extends Source['kind']> = Extract<Source, { kind: Kind }>

/** In the order of the sidebar. */
export const SCREENS = [
  ...MODES,
  'daily',
  'you-choose',
  'puzzles',
  'together',
  'learn',
  'class',
  'statistics',
  'settings',
] as const
export type Screen = (typeof SCREENS)[number]

/** Groups of games whose figures are kept apart. */
export const SECTIONS = [...MODES, 'daily', 'devious-hilo', 'devious-hot-cold', 'liar-hilo'] as const
export type Section = (typeof SECTIONS)[number]

/** The replies of Hot/Cold, with how far off a guess is that gets each. */
export const BAND_DISTANCES = [
  { band: 'scalding-hot', nearest: 1, farthest: 1 },
  { band: 'extremely-warm', nearest: 2, farthest: 2 },
  { band: 'very-warm', nearest: 3, farthest: 3 },
  { band: 'warm', nearest: 4, farthest: 5 },
  { band: 'cold', nearest: 6, farthest: 8 },
  { band: 'very-cold', nearest: 9, farthest: 13 },
  { band: 'extremely-cold', nearest: 14, farthest: 20 },
  { band: 'icy', nearest: 21, farthest: Infinity },
] as const
export const BANDS = BAND_DISTANCES.map(({ band }) => band)
export type Band = (typeof BANDS)[number]

/** `low` and `high` describe the guess, not the number. Hand-ins rely on the order, so a new one goes last. */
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
