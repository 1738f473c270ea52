/** Settings. */
export const settings = {
  'settings.computer': 'On this computer',
  'settings.theme': 'Theme',
  'settings.theme.system': 'System',
  'settings.theme.light': 'Light',
  'settings.theme.dark': 'Dark',
  'settings.sound': 'Sound',
  'settings.language': 'Language',
  'settings.language.system': 'Same as the system',
  'settings.language.note':
    'The translations are model-translated, and have not been checked by native speakers.',
} as const
