/** The Daily. */
export const daily = {
  'daily.title': 'Daily: {date}',
  'daily.streak': 'Streak: {days, plural, one {# day} other {# days}}',
  'daily.goToToday': 'Go to today’s game',
  // A button that goes back to the unfinished game of that date.
  'daily.finish': 'Finish {date}',
  'daily.rules': 'Everyone gets the same number on this date. You have one attempt and no hints.',
  'daily.done': 'That was today’s game. The next one comes at midnight.',
} as const
