import type { ChooserId, YouChooseRules, Screen } from './vocabulary'

export const THEMES = ['system', 'light', 'dark'] as const
export type Theme = (typeof THEMES)[number]

export const SYSTEM_LANGUAGE = 'system'

export const BOUND_SETTINGS = [
  'hiloBound',
  'hotColdBound',
  'youChooseHighLowBound',
  'youChooseHotColdBound',
] as const
export type BoundSetting = (typeof BOUND_SETTINGS)[number]

export type ChooserSetting = 'hiloChooser' | 'hotColdChooser'

export const SWITCHES = [
  'showGuessCount',
  'hiloShowPossible',
  'higherLowerShowPossible',
  'hotColdShowPossible',
  'dailyShowPossible',
  'youChooseMayLie',
] as const
export type Switch = (typeof SWITCHES)[number]

export interface WindowPlacement {
  x: number
  y: number
  width: number
  height: number
  maximized: boolean
}

/** What belongs to a player. */
export interface Preferences
  extends Record<BoundSetting, number>, Record<ChooserSetting, ChooserId>, Record<Switch, boolean> {
  youChooseRules: YouChooseRules
}

/** What belongs to the computer, whoever is playing. */
export interface ComputerSettings {
  theme: Theme
  sound: boolean
  /** A language's code, or `system`. */
  language: string
  screen: Screen
  player: string | null
  window: WindowPlacement | null
}

export type Settings = Preferences & ComputerSettings

export const YOU_CHOOSE_BOUND: Record<YouChooseRules, BoundSetting> = {
  'high-low': 'youChooseHighLowBound',
  'hot-cold': 'youChooseHotColdBound',
}
