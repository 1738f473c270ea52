import { SETTINGS } from '../../shared/settings'
import type { SETTINGS_CALLS } from '../../shared/settings-calls'
import { parseTypedNumber } from '../../shared/typed-number'
import type { Feature, FeatureContext } from '../feature'
import { pick } from '../storage/format'
import { PREFERENCE_SCHEMAS, SETTING_SCHEMAS } from '../storage/settings-store'

export function createSettings({
  profile,
  players,
  onLanguageChosen,
}: FeatureContext): Feature<typeof SETTINGS_CALLS, 'settings'> {
  return {
    view: () => ({ kind: 'settings', dataFolder: profile.disk.folder }),
    handlers: {
      changeSettings(changes) {
        const preferences = pick(PREFERENCE_SCHEMAS, changes)
        if (Object.keys(preferences).length > 0) players.changePreferences(preferences)
        profile.settings.change(pick(SETTING_SCHEMAS, changes))
        if (changes.language) onLanguageChosen()
      },
      setBound({ name, text }) {
        const typed = parseTypedNumber(text, SETTINGS[name].limits)
        if (typed.kind === 'number') players.changePreferences({ [name]: typed.value })
        return typed.kind === 'number'
      },
    },
  }
}
