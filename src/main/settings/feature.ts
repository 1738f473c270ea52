import { BOUND_SETTING_LIMITS } from '../../shared/limits'
import { choosersOf, MODE_FACTS } from '../../shared/modes'
import type { SETTINGS_CALLS } from '../../shared/settings-calls'
import { parseTypedNumber } from '../../shared/typed-number'
import type { Feature, FeatureContext } from '../feature'

export function createSettings({
  profile,
  players,
  onLanguageChosen,
}: FeatureContext): Feature<typeof SETTINGS_CALLS, 'settings'> {
  const computer = profile.settings
  return {
    view: () => ({ kind: 'settings', dataFolder: profile.disk.folder }),
    handlers: {
      setTheme: (theme) => computer.change({ theme }),
      setSound: (sound) => computer.change({ sound }),
      setLanguage(language) {
        computer.change({ language })
        onLanguageChosen()
      },

      setSwitch: ({ name, on }) => players.changePreferences({ [name]: on }),
      setYouChooseRules: (youChooseRules) => players.changePreferences({ youChooseRules }),
      setChooser({ mode, chooser }) {
        const { chooserSetting } = MODE_FACTS[mode]
        if (chooserSetting && choosersOf(mode).includes(chooser))
          players.changePreferences({ [chooserSetting]: chooser })
      },
      setBound({ name, text }) {
        const typed = parseTypedNumber(text, BOUND_SETTING_LIMITS[name])
        if (typed.kind === 'number') players.changePreferences({ [name]: typed.value })
        return typed.kind === 'number'
      },
    },
  }
}
