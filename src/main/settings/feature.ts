import { COMPUTER_SETTINGS, PLAYER_SETTINGS, SETTINGS } from '../../shared/settings'
import type { SETTINGS_CALLS } from '../../shared/settings-calls'
import { parseTypedNumber } from '../../shared/typed-number'
import type { Feature, FeatureContext } from '../feature'
import { pick } from '../storage/settings-store'

export function createSettings({
  profile,
  players,
  onLanguageChosen,
}: FeatureContext): Feature<typeof SETTINGS_CALLS, 'settings'> {
  return {
    view: () => ({ kind: 'settings', dataFolder: profile.disk.folder }),
    handlers: {
      changeSettings(changes) {
        const preferences = pick(PLAYER_SETTINGS, changes)
        if (Object.keys(preferences).length > 0) players.changePreferences(preferences)
        profile.settings.change(pick(COMPUTER_SETTINGS, changes))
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
