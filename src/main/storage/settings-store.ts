import * as v from 'valibot'
import { BOUND_SETTING_LIMITS } from '../../shared/limits'
import { THEMES, type Settings } from '../../shared/settings'
import { RULE_SETS, SCREENS } from '../../shared/vocabulary'
import type { Disk } from './disk'
import { isFields, type Format } from './format'
import { SafeFile } from './safe-file'
import { id, wholeNumber } from './schemas'

const DEFAULTS: Settings = {
  hiloBound: 1000,
  hotColdBound: 50,
  youChooseHighLowBound: 100,
  youChooseHotColdBound: 50,
  showGuessCount: true,
  hiloShowPossible: true,
  higherLowerShowPossible: true,
  hotColdShowPossible: false,
  dailyShowPossible: false,
  hiloDevious: false,
  hotColdDevious: false,
  theme: 'system',
  youChooseRules: 'high-low',
  screen: 'hilo',
  player: null,
  window: null,
}

const offset = wholeNumber(-100_000, 100_000)
const length = wholeNumber(1, 100_000)

const SCHEMAS: { [Name in keyof Settings]: v.GenericSchema<Settings[Name]> } = {
  hiloBound: wholeNumber(...BOUND_SETTING_LIMITS.hiloBound),
  hotColdBound: wholeNumber(...BOUND_SETTING_LIMITS.hotColdBound),
  youChooseHighLowBound: wholeNumber(...BOUND_SETTING_LIMITS.youChooseHighLowBound),
  youChooseHotColdBound: wholeNumber(...BOUND_SETTING_LIMITS.youChooseHotColdBound),
  showGuessCount: v.boolean(),
  hiloShowPossible: v.boolean(),
  higherLowerShowPossible: v.boolean(),
  hotColdShowPossible: v.boolean(),
  dailyShowPossible: v.boolean(),
  hiloDevious: v.boolean(),
  hotColdDevious: v.boolean(),
  theme: v.picklist(THEMES),
  youChooseRules: v.picklist(RULE_SETS),
  screen: v.picklist(SCREENS),
  player: v.nullable(id),
  window: v.nullable(
    v.object({ x: offset, y: offset, width: length, height: length, maximized: v.boolean() }),
  ),
}

export const settingsFormat: Format<Partial<Settings>> = {
  empty: {},
  salvage({ settings }) {
    if (!isFields(settings)) return null
    const present = Object.entries(SCHEMAS).filter(([name]) => name in settings)
    const good = present.filter(([name, schema]) => v.is(schema, settings[name]))
    return {
      value: Object.fromEntries(good.map(([name]) => [name, settings[name]])),
      dropped: present.length - good.length,
    }
  },
  mend: (value, spare) => ({ ...spare, ...value }),
  toFields: (settings) => ({ settings }),
}

export class SettingsStore {
  #file: SafeFile<Partial<Settings>>

  constructor(disk: Disk) {
    this.#file = new SafeFile(disk, 'settings', settingsFormat)
  }

  get current(): Settings {
    return { ...DEFAULTS, ...this.#file.value }
  }

  change(changes: Partial<Settings>): void {
    const next = { ...this.current, ...changes }
    if (JSON.stringify(next) !== JSON.stringify(this.current)) this.#file.save(next)
  }
}
