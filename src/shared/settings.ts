import type { RuleSetId, Screen } from './vocabulary'

export const THEMES = ['system', 'light', 'dark'] as const
export type Theme = (typeof THEMES)[number]

export const BOUND_SETTINGS = [
  'hiloBound',
  'hotColdBound',
  'youChooseHighLowBound',
  'youChooseHotColdBound',
] as const
export type BoundSetting = (typeof BOUND_SETTINGS)[number]

export const SWITCHES = [
  'showGuessCount',
  'hiloShowPossible',
  'higherLowerShowPossible',
  'hotColdShowPossible',
  'dailyShowPossible',
  'hiloDevious',
  'hotColdDevious',
] as const
export type Switch = (typeof SWITCHES)[number]

export interface WindowPlacement {
  x: number
  y: number
  width: number
  height: number
  maximized: boolean
}

export interface Settings extends Record<BoundSetting, number>, Record<Switch, boolean> {
  theme: Theme
  youChooseRules: RuleSetId
  screen: Screen
  player: string | null
  window: WindowPlacement | null
}

export const YOU_CHOOSE_BOUND: Record<RuleSetId, BoundSetting> = {
  'high-low': 'youChooseHighLowBound',
  'hot-cold': 'youChooseHotColdBound',
}
