/** Learn. */
export const learn = {
  'learn.first-steps.title': 'First steps',
  'learn.middle.title': 'The middle',
  'learn.race.title': 'The race',
  'learn.doubling.title': 'Doubling',
  'learn.sorted.title': 'Sorted or not',
  'learn.code.title': 'The code',
  'learn.bugs.title': 'Bug hunt',
  'learn.beyond.title': 'Beyond halving',
  'learn.lie.title': 'Catch the lie',
} as const
