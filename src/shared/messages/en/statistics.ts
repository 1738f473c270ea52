/** Statistics. */
export const statistics = {
  'statistics.title': 'Statistics for {name}',
  'statistics.reading': 'Reading your games…',
  'statistics.game': 'Game',
  'statistics.section.devious-hilo': 'Devious HiLo',
  'statistics.section.devious-hot-cold': 'Devious Hot/Cold',
  'statistics.section.liar-hilo': 'HiLo with a Liar',
  'statistics.empty.title': 'No {game} games yet',
  'statistics.empty.text': 'Finish one, and your record, your skill and your progress will show here.',
  'statistics.empty.play': 'Play your first game',

  'statistics.totals': 'Totals',
  // Each of these stands under a number of games.
  'statistics.played': 'Played',
  'statistics.won': 'Won',
  'statistics.lost': 'Lost',
  'statistics.givenUp': 'Given up',
  // Games won divided by games played, as in baseball.
  'statistics.battingAverage': 'Batting average',
  'statistics.currentStreak': 'Current streak',
  'statistics.bestStreak': 'Best streak',
  'statistics.uncounted.picked':
    '{count, plural, one {# game from a code is} other {# games from codes are}} listed below but not counted, because someone may have picked the number.',
  'statistics.uncounted.later':
    '{count, plural, one {# later attempt is} other {# later attempts are}} listed below but not counted. Only the first attempt at a game counts.',

  'statistics.strategy': 'Your strategy',
  'statistics.guesses.title': 'Guesses in the games you won',
  'statistics.guesses.fewest': 'Fewest guesses',
  'statistics.guesses.mean': 'Mean guesses',
  'statistics.guesses.perfect': 'Perfect play’s mean',
  'statistics.guesses.par': 'Par',
  'statistics.guesses.histogram': 'How many guesses it took',
  'statistics.guesses.trend': 'Guesses over time',
  'statistics.skill.title': 'Skill: {skill, number} on average',
  'statistics.skill.scope': 'At every bound, without hinted games',
  'statistics.skill.grades': 'Share of each grade',
  'statistics.skill.share': '{percent, number}% ({count, plural, one {# guess} other {# guesses}})',
  'statistics.skill.trend': 'Skill over time',

  // The axes of charts and the columns of tables.
  'statistics.heading.guesses': 'Guesses',
  'statistics.heading.games': 'Games',
  'statistics.heading.order': 'Games in order',
  'statistics.heading.skill': 'Skill',
  'statistics.heading.when': 'When',
  'statistics.heading.bound': 'Bound',
  'statistics.heading.number': 'Number',
  'statistics.heading.result': 'Result',
  'statistics.heading.coach': 'Coach',

  'statistics.chart.picture': '{title}. The same figures follow as a table.',
  'statistics.chart.table': 'As a table',
  'statistics.chart.reference': '{axis} (dashed: perfect play)',
  // Such as “11 to 20 (3 May 2026)”.
  'statistics.chart.run': '{games} ({date})',
  'statistics.chart.mean': '{mean} on average',

  'statistics.past.title': 'Past games',
  'statistics.past.list': 'List of games',
  'statistics.past.newer': 'Newer',
  'statistics.past.older': 'Older',
  'statistics.past.page': 'Page {page, number} of {pages, number}',
  // Each of these is said of one game.
  'statistics.past.won': 'Won',
  'statistics.past.lost': 'Lost',
  'statistics.past.given-up': 'Given up',
  'statistics.past.set': 'From a set',
  'statistics.past.later': 'Later attempt',
  // A button that opens the coach’s review of one game.
  'statistics.past.review': 'Review',
  'statistics.past.game': 'Your game of {date}',
  'statistics.puzzlesSolved': 'Daily puzzles solved: {count, number}',
} as const
