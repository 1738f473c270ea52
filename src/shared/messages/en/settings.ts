/** Settings. */
export const settings = {
  'settings.theme': 'Theme',
  'settings.theme.system': 'System',
  'settings.theme.light': 'Light',
  'settings.theme.dark': 'Dark',
  'settings.showGuessCount': 'Show number of guesses?',
  'settings.showPossible': 'Show what is possible',
  'settings.devious': 'Devious chooser',
  'settings.devious.note':
    'The Devious chooser never settles on a number: it gives whichever true reply leaves you the most work. A new bound or chooser applies from the next game.',
} as const
