/** The frame, the shared controls and the names of screens. */
export const app = {
  'screen.hilo': 'HiLo',
  'screen.higher-lower': 'Higher/Lower',
  'screen.hot-cold': 'Hot/Cold',
  'screen.daily': 'Daily',
  'screen.you-choose': 'You Choose',
  'screen.statistics': 'Statistics',
  'screen.settings': 'Settings',
  'screen.learn': 'Learn',
  'screen.class': 'Class',
  'chooser.fair': 'Fair',
  'chooser.devious': 'Devious',
  'chooser.liar': 'Liar',
  'app.guesses': '{count, plural, one {# guess} other {# guesses}}',
} as const
