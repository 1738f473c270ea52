/** Settings. */
export const settings = {
  'settings.computer': 'On this computer',
  'settings.theme': 'Theme',
  'settings.theme.system': 'System',
  'settings.theme.light': 'Light',
  'settings.theme.dark': 'Dark',
  'settings.sound': 'Sound',
  'settings.games': 'Game settings for {name}',
  'settings.games.note': 'Each player has their own. A new bound or chooser applies from the next game.',
  'settings.chooser.devious': 'Devious chooser',
  'settings.chooser.liar': 'The Liar',
  'settings.language': 'Language',
  'settings.language.system': 'Same as the system',
  'settings.language.note':
    'The translations are model-translated, and have not been checked by native speakers.',
} as const
