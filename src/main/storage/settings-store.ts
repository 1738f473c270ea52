import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import { COMPUTER_SETTINGS, PLAYER_SETTINGS, type SettingRows, type ValuesOf } from '../../shared/settings'
import { SCREENS } from '../../shared/vocabulary'
import type { Disk } from './disk'
import { id, wholeNumber } from './fields'
import { isFields, type Format } from './format'
import { SafeFile } from './safe-file'

const offset = wholeNumber(-100_000, 100_000)
const length = wholeNumber(1, 100_000)
const placement = v.object({ x: offset, y: offset, width: length, height: length, maximized: v.boolean() })

/** The computer's settings, with where HiLo was left. */
export const COMPUTER_ROWS = {
  ...COMPUTER_SETTINGS,
  screen: row(v.picklist(SCREENS), 'hilo'),
  player: row(v.nullable(id), null),
  window: row(v.nullable(placement), null),
}

/** Format 1 kept one set of preferences for all players here too, with switches in the place of the choosers. */
const ROWS_OF_ANY_FORMAT = {
  ...COMPUTER_ROWS,
  ...PLAYER_SETTINGS,
  hiloDevious: row(v.boolean(), false),
  hotColdDevious: row(v.boolean(), false),
}

type ComputerSettings = ValuesOf<typeof COMPUTER_ROWS>
/** As a backup or another folder holds them. */
export type FoundSettings = Partial<ValuesOf<typeof ROWS_OF_ANY_FORMAT>>

export const FOUND_SETTINGS = settingsFormat(ROWS_OF_ANY_FORMAT)
const DEFAULTS = defaultsOf(COMPUTER_ROWS)

/** The computer's settings. The file holds only those that have been chosen. */
export class SettingsStore {
  readonly file: SafeFile<Partial<ComputerSettings>>

  constructor(disk: Disk) {
    this.file = new SafeFile(disk, 'settings', settingsFormat(COMPUTER_ROWS))
  }

  get current(): ComputerSettings {
    return { ...DEFAULTS, ...this.file.value }
  }

  /** Takes from elsewhere the settings that have not been chosen here. */
  fillGaps(others: FoundSettings): void {
    this.file.change((own) => ({ ...pick(COMPUTER_ROWS, others), ...own }))
  }

  change(changes: Partial<ComputerSettings>): void {
    if (!isDeepStrictEqual({ ...this.current, ...changes }, this.current))
      this.file.change((settings) => ({ ...settings, ...changes }))
  }
}

/** Format 1 had no sound, and only English. A computer that ran it stays so. */
export function upgradeSettings(settings: FoundSettings, format: number): FoundSettings {
  return format > 1 ? settings : { ...settings, sound: false, language: 'en' }
}

export function defaultsOf<Rows extends SettingRows>(rows: Rows): ValuesOf<Rows> {
  const defaults = Object.entries(rows).map(([name, { initial }]) => [name, initial])
  return Object.fromEntries(defaults) as ValuesOf<Rows>
}

/** Those of some values that have a row, and that it accepts. */
export function pick<Rows extends SettingRows>(rows: Rows, values: unknown): Partial<ValuesOf<Rows>> {
  const entries = Object.entries(isFields(values) ? values : {})
  const good = entries.filter(([name, value]) => Object.hasOwn(rows, name) && rows[name]?.accepts(value))
  return Object.fromEntries(good) as Partial<ValuesOf<Rows>>
}

/** Settings are checked one by one, and any of them may be absent. */
function settingsFormat<Rows extends SettingRows>(rows: Rows): Format<Partial<ValuesOf<Rows>>> {
  return {
    field: 'settings',
    empty: {},
    salvage(values) {
      if (!isFields(values)) return null
      const value = pick(rows, values)
      return { value, dropped: Object.keys(rows).filter((name) => name in values && !(name in value)).length }
    },
    mend: (value, spare) => ({ ...spare, ...value }),
  }
}

function row<Value>(
  schema: v.GenericSchema<unknown, Value>,
  initial: NoInfer<Value>,
): SettingRows[string] & { initial: Value } {
  return { initial, accepts: (value) => v.is(schema, value) }
}
