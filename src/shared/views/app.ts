import type { Route, StatisticsPage } from '../route'
import type { Settings } from '../settings'
import type { ClassPage } from './class'
import type { CodePrompt } from './codes'
import type { Notice, PlayerView } from './data'
import type { LearnView } from './learn'
import type { PlayView } from './play'
import type { PuzzlesPage } from './puzzles'
import type { TogetherView } from './together'
import type { YouChooseView } from './you-choose'

export type ScreenView =
  | PlayView
  /** `offersLie` is whether the rules and bound chosen for the next game let the player lie once. */
  | { kind: 'you-choose'; game: YouChooseView | null; offersLie: boolean }
  | { kind: 'statistics'; page: StatisticsPage }
  | { kind: 'settings'; dataFolder: string }
  | LearnView
  | { kind: 'puzzles'; page: PuzzlesPage }
  | TogetherView
  | { kind: 'class'; page: ClassPage }
  /** Stored data is being brought up to date. The notices tell how far that has got. */
  | { kind: 'starting' }

export interface LanguageView {
  /** What the Language menu shows: a code, or `system`. */
  choice: string
  /** The language in use. */
  code: string
  /** For numbers, dates and weeks, such as `MX`. A system need not name one. */
  region?: string
}

/** All that the window draws. */
export interface AppView {
  /** Grows with each view, so that a late one never replaces a newer one. */
  revision: number
  route: Route
  /** Where a detour began, while the route is part of one. */
  back: Route | null
  screen: ScreenView
  /** Whether New Game means anything on this page. */
  hasNewGame: boolean
  /** Whether a teacher has locked this computer to one set. */
  isInRound: boolean
  settings: Settings
  language: LanguageView
  player: PlayerView
  players: PlayerView[]
  notices: Notice[]
  codePrompt: CodePrompt | null
}
