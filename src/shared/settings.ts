/** Every setting, declared once. Its type, its default, and the checks of calls and of files all come from its row. */
import { MAX_BOUND, MAX_HOT_COLD_BOUND } from './limits'
import { CHOOSERS, YOU_CHOOSE_RULES, type ChooserId, type Span, type YouChooseRules } from './vocabulary'

export const THEMES = ['system', 'light', 'dark'] as const
export const SYSTEM_LANGUAGE = 'system'

/** These belong to the computer, whoever is playing. A row's name is stored, so it never changes. */
export const COMPUTER_SETTINGS = {
  theme: choice(THEMES, 'system'),
  sound: toggle(true),
  /** A language's code, or `system`. */
  language: pattern(/^[\w-]{2,20}$/, SYSTEM_LANGUAGE),
}

/** Each player has their own of these. */
export const PLAYER_SETTINGS = {
  showGuessCount: toggle(true),
  /** Off until the player first opens the review of a small game. */
  showsSmallReviews: toggle(false),

  hiloBound: bound(MAX_BOUND, 1000),
  hiloChooser: choice(CHOOSERS, 'fair'),
  hiloShowPossible: toggle(true),

  higherLowerShowPossible: toggle(true),

  hotColdBound: bound(MAX_HOT_COLD_BOUND, 50),
  hotColdChooser: choice(['fair', 'devious'], 'fair'),
  hotColdShowPossible: toggle(false),

  dailyShowPossible: toggle(false),

  youChooseRules: choice(YOU_CHOOSE_RULES, 'high-low'),
  youChooseHighLowBound: bound(MAX_BOUND, 100),
  youChooseHotColdBound: bound(MAX_HOT_COLD_BOUND, 50),
  youChooseMayLie: toggle(false),
}

export const SETTINGS = { ...COMPUTER_SETTINGS, ...PLAYER_SETTINGS }

export const YOU_CHOOSE_BOUND: Record<YouChooseRules, BoundSetting> = {
  'high-low': 'youChooseHighLowBound',
  'hot-cold': 'youChooseHotColdBound',
}

/** It holds no schema, so that the window can read it without loading the schema library. */
interface Setting<Value> {
  initial: Value
  accepts: (value: unknown) => boolean
}

function toggle(initial: boolean): Setting<boolean> {
  return { initial, accepts: (value) => typeof value === 'boolean' }
}

function choice<const Option>(options: readonly Option[], initial: NoInfer<Option>): Setting<Option> {
  return { initial, accepts: (value) => options.some((option) => option === value) }
}

function pattern(allowed: RegExp, initial: string): Setting<string> {
  return { initial, accepts: (value) => typeof value === 'string' && allowed.test(value) }
}

/** The upper bound of a game. */
function bound(greatest: number, initial: number): Setting<number> & { limits: Span } {
  return {
    initial,
    limits: [2, greatest],
    accepts: (value) =>
      typeof value === 'number' && Number.isInteger(value) && value >= 2 && value <= greatest,
  }
}

export type SettingRows = Record<string, Setting<unknown>>
export type ValuesOf<Rows extends SettingRows> = { [Name in keyof Rows]: Rows[Name]['initial'] }
export type Settings = ValuesOf<typeof SETTINGS>
export type Preferences = ValuesOf<typeof PLAYER_SETTINGS>

type NamesOf<Row> = {
  [Name in keyof Settings]: (typeof SETTINGS)[Name] extends Row ? Name : never
}[keyof Settings]
export type Switch = NamesOf<Setting<boolean>>
export type BoundSetting = NamesOf<{ limits: Span }>
export type ChooserSetting = NamesOf<Setting<ChooserId>>
