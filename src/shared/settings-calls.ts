import * as v from 'valibot'
import { action, text } from './calls'
import { SETTINGS, type BoundSetting, type Settings } from './settings'

const rows = new Map(Object.entries(SETTINGS))

function areSettings(changes: unknown): boolean {
  const entries = Object.entries(Object(changes))
  return entries.length > 0 && entries.every(([name, value]) => rows.get(name)?.accepts(value))
}

const boundName = v.custom<BoundSetting>(
  (name) => typeof name === 'string' && 'limits' in (rows.get(name) ?? {}),
)

export const SETTINGS_CALLS = {
  changeSettings: action()(v.custom<Partial<Settings>>(areSettings)),
  /** Reads a bound as it was typed. False if it is not one that the game can have. */
  setBound: action<boolean>()(v.strictObject({ name: boundName, text })),
}
