/** You Choose, where the player thinks of the number. “I” is the computer, except in `youChoose.mayLie`. */
export const youChoose = {
  'youChoose.rules': 'Kind of reply',
  'youChoose.rules.high-low': 'High or low',
  'youChoose.rules.hot-cold': 'Hot or cold',
  // A checkbox. Here “I” is the player.
  'youChoose.mayLie': 'I may lie once',
  'youChoose.mayLie.limit': 'Only with high or low, up to {bound, number}.',
  'youChoose.mayLie.rule': 'When my guess is right, you must say Correct. You may not lie about that.',
  'youChoose.nextGame': 'That applies from the next game.',
  'youChoose.bringBack': 'Undo brings back your last game.',

  'youChoose.think': 'Think of a number between 1 and {bound, number}, then press New Game.',
  'youChoose.intro.title': 'This time, I do the guessing',
  'youChoose.intro': 'Keep your number secret, and tell me how each of my guesses did.',
  'youChoose.dare': 'Think you can fool me? Tick “I may lie once”. I will find your number and your lie.',
  'youChoose.ask': 'Is it {guess, number}?',
  // A button that shows why the computer asks about this number.
  'youChoose.why': 'Why?',
  'youChoose.promise':
    'From 1 to {bound, number} I never need more than {par, plural, one {# guess} other {# guesses}}.',
  'youChoose.promise.lie':
    'Even with a lie, from 1 to {bound, number} I never need more than {par, plural, one {# guess} other {# guesses}}.',
  'youChoose.lieCaught': 'I know that you have lied!',
  'youChoose.found': 'Your number is {number, number}!',
  'youChoose.foundIn': 'I found it in {count, plural, one {# guess} other {# guesses}}.',

  'youChoose.yourReply': 'Your reply',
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
  // A quoted reply. It fills {said}, {truth} and {replies} below. {band} is a temperature, such as “very warm”.
  'youChoose.said':
    '“{guess, number} is {reply, select, low {too low} high {too high} correct {correct} other {{band}}}”',
  'youChoose.replies': 'Your replies',

  'youChoose.lie.named': 'You lied when you said {said}.',
  'youChoose.lie.none': 'You did not lie at all.',
  'youChoose.lie.denied': 'Your slip was at {guess, number}: you had to say Correct.',
  'youChoose.lie.title': 'Caught you! Reply {place, number} was the lie.',
  'youChoose.lie.truth': 'The truth was {truth}. Your other replies gave it away.',
  'youChoose.honest.title': 'Every reply was true!',
  'youChoose.found.title': 'Got it!',
  // Stamped on one reply in a list. The first is a noun.
  'youChoose.mark.lie': 'Lie',
  'youChoose.mark.clash': 'clashes',
  'youChoose.mark.slip': 'wrong',

  'youChoose.clash':
    '{count, plural, one {Hmm, that reply cannot be true.} other {Hmm, those replies cannot all be true.}}',
  'youChoose.clash.why': 'No number from 1 to {bound, number} fits {replies}.',
  'youChoose.clash.why.lie': 'Even with one lie, no number from 1 to {bound, number} fits {replies}.',
  'youChoose.clash.comfort':
    'It is an easy slip. Tell me your number and I will find the wrong reply, or press Undo.',
  'youChoose.clash.number': 'Your number',
  'youChoose.clash.find': 'Find the wrong reply',
  'youChoose.clash.slip': 'Reply {place, number} was the slip: you said {said}.',
  'youChoose.clash.fix': 'Change it to {truth}',
} as const
