import type { Settings } from '../settings'
import type { Mode } from '../vocabulary'
import type { YouChooseView } from './you-choose'
import type { PlayView } from './play'

export interface PlayerView {
  id: string
  /** Null for Guest. */
  name: string | null
  /** Unique among the players. */
  label: string
}

export type Notice =
  | { kind: 'saving-fails'; cause: 'disk-full' | 'refused' | 'other' }
  | { kind: 'damaged'; file: string; extent: 'whole' | 'part'; recovered: boolean }
  | { kind: 'history-lost' }
  | { kind: 'missing' | 'newer' | 'unreadable'; file: string }

export type CodeProblem = 'length' | 'mistyped' | 'newer' | 'several'
export type NameProblem = 'invalid' | 'taken'

export type CodePrompt =
  { kind: 'replace'; mode: Mode } | { kind: 'refused'; text: string; problem: CodeProblem }

export type ScreenView =
  | PlayView
  | { kind: 'you-choose'; game: YouChooseView | null }
  | { kind: 'statistics' }
  | { kind: 'settings'; dataFolder: string }

/** All that the window draws. */
export interface AppView {
  /** Grows with each view, so that a late one never replaces a newer one. */
  revision: number
  screen: ScreenView
  settings: Settings
  player: PlayerView
  players: PlayerView[]
  notices: Notice[]
  codePrompt: CodePrompt | null
}

export type TransferResult =
  | { kind: 'cancelled' }
  | { kind: 'written'; file: string; games: number }
  | { kind: 'restored'; players: number; games: number; unfinished: number; keptOwn: number }
  | { kind: 'refused'; reason: string }
