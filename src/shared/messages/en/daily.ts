/** The Daily. */
export const daily = {
  'daily.title': 'Daily: {date}',
  'daily.streak': 'Streak: {days, plural, one {# day} other {# days}}',
  'daily.streak.waiting': 'Your streak is waiting for {date}.',
  'daily.next': 'Next Daily in {hours, plural, =0 {} one {# h } other {# h }}{minutes, number} min',
  'daily.goToToday': 'Go to today’s game',
  // A button that goes back to the unfinished game of that date.
  'daily.finish': 'Finish {date}',
  'daily.rules': 'Everyone gets the same number on this date. You have one attempt and no hints.',
  'daily.rules.late': 'A late game fills your calendar, but does not count for your streak.',
  'daily.rules.seen': 'You have played this Daily before, so this game does not count.',
  'daily.due': 'Finish the game of {date} today, or it will not count for your streak.',
  // Marks a game that was played after its day.
  'daily.late': 'Late',

  'daily.calendar': 'Calendar',
  'daily.calendar.note': 'Missed a day? Pick it to play it late. Only games won on time keep a streak going.',
  'daily.calendar.earlier': 'Previous month',
  'daily.calendar.later': 'Next month',
  // The name of a day in the calendar. {state} is one of the six that follow.
  'daily.calendar.day': '{date}: {state}',
  'daily.calendar.lateDay': '{date}: {state}, late',
  'daily.state.won': 'Won',
  'daily.state.lost': 'Lost',
  'daily.state.missed': 'Missed',
  'daily.state.earlier': 'Not played',
  'daily.state.unfinished': 'Unfinished',
  'daily.state.new': 'Ready to play',
  'daily.calendar.opens': 'What a day opens',
  'daily.calendar.solved': 'Puzzle solved',
  'daily.calendar.unsolved': 'Puzzle not solved',
} as const
