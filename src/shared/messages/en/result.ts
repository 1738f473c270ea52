/** The result card and the review. */
export const result = {
  'result.label': 'Result',
  'result.waiting': 'The coach is looking at your game…',
  'result.failed': 'The coach could not review this game.',
  'result.noGuess': 'There is no guess to review.',
  'result.skill': 'Skill {skill, number}',
  'result.best': 'Personal best!',
  'result.code': 'Others can play this game with the code',
  'result.copy': 'Copy result',
  'result.openReview': 'Review my guesses',

  // The lines of a copied result.
  'share.fair': '{game}, 1 to {bound, number}',
  'share.devious': 'Devious {game}, 1 to {bound, number}',
  'share.liar': '{game} against the Liar, 1 to {bound, number}',
  'share.dailyLate': 'HiLo Daily {date}, played late',
  'share.daily': 'HiLo Daily {date}',
  'share.won': 'Won in {count, plural, one {# guess} other {# guesses}}',
  'share.lost': 'Lost after {count, plural, one {# guess} other {# guesses}}',
  'share.given-up': 'Given up after {count, plural, one {# guess} other {# guesses}}',
  // {result} is one of the three above.
  'share.hinted': '{result}, with hints',
  'share.skill': '{result}, skill {skill, number}',
  // Help is hints and the picture of what is possible.
  'share.helpOn.first': 'Help on, first attempt',
  'share.helpOn.later': 'Help on, not a first attempt',
  'share.helpOff.first': 'Help off, first attempt',
  'share.helpOff.later': 'Help off, not a first attempt',
  'share.code': 'HiLo code {code}',

  'review.table': 'Review',
  'review.rows': 'Each guess',
  'review.guess': 'Guess',
  'review.reply': 'Reply',
  'review.possible': 'Possible',
  'review.grade': 'Grade',
  'review.cost': 'Cost',
  'review.luck': 'Luck',
  'review.key':
    'Cost is how much longer your choice made the game, and Luck is how much shorter (+) or longer (−) the reply made it. Both are in guesses.',
  'review.best': 'Best was',
  // How many numbers were possible before a guess, and after it.
  'review.narrowed': '{before, number} → {after, number}',
  // Marks the Liar’s false reply.
  'review.lie': 'the lie',
  'review.sum': 'The sum',
  'review.retry': 'Retry',
  'review.retryTitle': 'Retry the position before {guess, number}',
  // From the best guess to the worst.
  'grade.Best': 'Best',
  'grade.Good': 'Good',
  'grade.Loose': 'Loose',
  'grade.Costly': 'Costly',
  'grade.Wasted': 'Wasted',

  'method.title': 'How is this worked out?',
  'method.average.perfect':
    'The coach has solved the game. It sees only the replies, as you do, and knows how many guesses perfect play needs on average from any position.',
  'method.average.cost':
    'A guess’s cost is how much it adds to that average, from 0 to 1. It is fixed before the reply comes, so it is all yours. Its luck is how much better (+) or worse (−) the reply was than you could expect. Figures are rounded, so a total can be off in its last digit.',
  'method.average.grades':
    'A cost of 0 is Best, and several guesses can tie for it. Up to {good, number} is Good, up to {loose, number} is Loose, and more is Costly. A last allowed guess is Best if it can win.',
  'method.worst-case':
    'Against Devious and the Liar, the coach goes by the worst case. A guess is Best if it keeps the most guesses you could need as low as it can be. Otherwise it is Costly and loses one whole guess. Luck is what a kinder reply than the worst saved you, and Devious never gives one.',
  'method.wasted': 'A Wasted guess could not win, and could tell you nothing of use.',
  'method.skill':
    'Skill is 100 × (1 − the mean cost), leaving out a last guess that had only one number to pick. A win earns three stars for a skill of 95, two for 85, and otherwise one. With hints it earns two at most.',
  'method.par': 'Par is the fewest guesses that are sure to find any number: {par, number} here.',
  'challenge.larger': 'Next challenge: 1 to {bound, number}',
  'challenge.devious': 'Next challenge: Devious, who leaves nothing to luck',
  'challenge.liar': 'Next challenge: the Liar, who may lie once',
  'challenge.hot-cold': 'Next challenge: Hot/Cold, with no high or low',
  'challenge.puzzle': 'Next challenge: the puzzle {level}',
} as const
