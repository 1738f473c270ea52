/** You Choose, where the player thinks of the number. “I” is the computer, except in `youChoose.mayLie`. */
export const youChoose = {
  'youChoose.rules': 'Kind of reply',
  'youChoose.rules.high-low': 'High or low',
  'youChoose.rules.hot-cold': 'Hot or cold',
  'youChoose.rules.next': 'The new kind of reply applies from the next game.',
  'youChoose.think': 'Think of a number between 1 and {bound, number}, then press New Game.',
  'youChoose.ask': 'Is it {guess, number}?',
  'youChoose.found': 'Your number is {number, number}!',
  'youChoose.foundIn': 'I found it in {count, plural, one {# guess} other {# guesses}}.',
  'youChoose.undo': 'Undo',

  // The buttons. Each is said of the computer’s guess.
  'youChoose.reply.correct': 'Correct',
  'youChoose.reply.low': 'Too low',
  'youChoose.reply.high': 'Too high',
  'youChoose.reply.scalding-hot': 'Scalding hot',
  'youChoose.reply.extremely-warm': 'Extremely warm',
  'youChoose.reply.very-warm': 'Very warm',
  'youChoose.reply.warm': 'Warm',
  'youChoose.reply.cold': 'Cold',
  'youChoose.reply.very-cold': 'Very cold',
  'youChoose.reply.extremely-cold': 'Extremely cold',
  'youChoose.reply.icy': 'Icy',
  // A reply as the player gave it, for quoting in other messages.
  'youChoose.said':
    '“{guess, number} is {reply, select, low {too low} high {too high} correct {correct} other {{band}}}”',

  'youChoose.clash':
    'Hmm, {count, plural, one {that reply cannot be true} other {those replies cannot all be true}}.',
  'youChoose.clash.why': 'No number from 1 to {bound, number} fits {replies}.',
  'youChoose.possible': 'Still possible: {numbers}',
  'youChoose.replies': 'Your replies',
  'youChoose.away': '{distance} away',
  'youChoose.why':
    '{count, plural, one {It is the only number left.} other {Whatever you reply, at most {most, number} of the # numbers can be left.}}',
  'youChoose.promise':
    'From 1 to {bound, number} I never need more than {par, plural, one {# guess} other {# guesses}}.',
} as const
