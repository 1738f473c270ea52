import * as v from 'valibot'
import { action, text } from './calls'
import { BOUND_SETTINGS, SWITCHES, THEMES } from './settings'
import { CHOOSERS, MODES, YOU_CHOOSE_RULES } from './vocabulary'

export const SETTINGS_CALLS = {
  setSwitch: action()(v.strictObject({ name: v.picklist(SWITCHES), on: v.boolean() })),
  /** False if the text is not a bound that the game can have. */
  setBound: action<boolean>()(v.strictObject({ name: v.picklist(BOUND_SETTINGS), text })),
  setChooser: action()(v.strictObject({ mode: v.picklist(MODES), chooser: v.picklist(CHOOSERS) })),
  setYouChooseRules: action()(v.picklist(YOU_CHOOSE_RULES)),
  setTheme: action()(v.picklist(THEMES)),
  setLanguage: action()(v.pipe(v.string(), v.regex(/^[a-z]{2,6}$/))),
  setSound: action()(v.boolean()),
}
