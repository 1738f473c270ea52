import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import { THEMES, type ComputerSettings } from '../../shared/settings'
import { SCREENS } from '../../shared/vocabulary'
import type { Disk } from './disk'
import { id, wholeNumber } from './fields'
import { pick, valuesFormat, type Schemas } from './format'
import { SafeFile } from './safe-file'

const DEFAULTS: ComputerSettings = {
  theme: 'system',
  sound: true,
  language: 'system',
  screen: 'hilo',
  player: null,
  window: null,
}

const offset = wholeNumber(-100_000, 100_000)
const length = wholeNumber(1, 100_000)

export const SETTING_SCHEMAS: Schemas<ComputerSettings> = {
  theme: v.picklist(THEMES),
  sound: v.boolean(),
  language: v.pipe(v.string(), v.regex(/^[\w-]{2,20}$/)),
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
