import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import {
  COMPUTER_SETTINGS,
  PLAYER_SETTINGS,
  type Preferences,
  type SettingRows,
  type ValuesOf,
} from '../../shared/settings'
import { SCREENS, type Screen } from '../../shared/vocabulary'
import type { Disk } from './disk'
import { id, wholeNumber } from './fields'
import { pick, valuesFormat, type Schemas } from './format'
import { SafeFile } from './safe-file'

/** The computer's settings, with where HiLo was left. */
export interface ComputerSettings extends ValuesOf<typeof COMPUTER_SETTINGS> {
  screen: Screen
  player: string | null
  window: { x: number; y: number; width: number; height: number; maximized: boolean } | null
}

/** As a backup holds them, and as format 1 did, where all players shared one set. */
export type StoredSettings = ComputerSettings & Preferences

function defaultsOf<Rows extends SettingRows>(rows: Rows): ValuesOf<Rows> {
  return Object.fromEntries(
    Object.entries(rows).map(([name, { initial }]) => [name, initial]),
  ) as ValuesOf<Rows>
}

function schemasOf<Rows extends SettingRows>(rows: Rows): Schemas<ValuesOf<Rows>> {
  const schemas = Object.entries(rows).map(([name, { accepts }]) => [name, v.custom(accepts)])
  return Object.fromEntries(schemas) as Schemas<ValuesOf<Rows>>
}

export const DEFAULT_PREFERENCES = defaultsOf(PLAYER_SETTINGS)
export const PREFERENCE_SCHEMAS = schemasOf(PLAYER_SETTINGS)

const DEFAULTS: ComputerSettings = {
  ...defaultsOf(COMPUTER_SETTINGS),
  screen: 'hilo',
  player: null,
  window: null,
}

const offset = wholeNumber(-100_000, 100_000)
const length = wholeNumber(1, 100_000)

export const SETTING_SCHEMAS: Schemas<ComputerSettings> = {
  ...schemasOf(COMPUTER_SETTINGS),
  screen: v.picklist(SCREENS),
  player: v.nullable(id),
  window: v.nullable(
    v.object({ x: offset, y: offset, width: length, height: length, maximized: v.boolean() }),
  ),
}

/** The computer's settings. The file holds only those that have been chosen. */
export class SettingsStore {
  readonly file: SafeFile<Partial<ComputerSettings>>

  constructor(disk: Disk) {
    this.file = new SafeFile(disk, 'settings', valuesFormat('settings', SETTING_SCHEMAS))
  }

  get current(): ComputerSettings {
    return { ...DEFAULTS, ...this.file.value }
  }

  /** Takes from elsewhere the settings that have not been chosen here. */
  fillGaps(others: Partial<ComputerSettings>): void {
    this.file.change((own) => ({ ...pick(SETTING_SCHEMAS, others), ...own }))
  }

  change(changes: Partial<ComputerSettings>): void {
    if (!isDeepStrictEqual({ ...this.current, ...changes }, this.current))
      this.file.change((settings) => ({ ...settings, ...changes }))
  }
}
