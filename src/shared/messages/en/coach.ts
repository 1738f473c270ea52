/** What the coach says: hints, verdicts, advice and strategies. */
export const coach = {
  'coach.hint.only-one': 'Try {guess, number}: it is the only number left.',
  'coach.hint.last-guess':
    'Try {guess, number}: this is the last guess, and it is one of the {possible, number} numbers that can still win.',
  'coach.hint.narrows':
    'Try {guess, number}: whatever the reply, at most {mostLeft, number} of the {possible, number} numbers can be left.',
  'coach.hint.ruled-out':
    'Try {guess, number}: it cannot be the number, but whatever the reply, at most {mostLeft, number} of the {possible, number} numbers can be left.',
  'coach.hint.despite-lie':
    'Try {guess, number}: even with one false reply, you can be sure to win within {sureWithin, number} guesses from here.',

  // The computer speaks, as it hunts for the player’s number.
  'coach.ask.only-one': 'I ask about {guess, number} because it is the only number left.',
  'coach.ask.narrows':
    'I ask about {guess, number} because whatever the reply, at most {mostLeft, number} of the {possible, number} numbers can be left.',
  'coach.ask.ruled-out':
    'I ask about {guess, number} although it cannot be the number: whatever the reply, at most {mostLeft, number} of the {possible, number} numbers can be left.',
  'coach.ask.despite-lie':
    'I ask about {guess, number} because even with one false reply, I am sure to find your number within {sureWithin, number} guesses from here.',

  // {count} is the number of guesses. Par, as in golf, is the fewest guesses that are sure to be enough.
  'coach.headline.lucky': 'Lucky!',
  'coach.headline.under-par':
    'Found in {count, number}, {under, plural, =1 {one} =2 {two} =3 {three} other {which is #}} under par!',
  'coach.headline.on-par': 'Found in {count, number}, right on par!',
  'coach.headline.found': 'Found in {count, plural, one {# guess} other {# guesses}}!',
  'coach.headline.lost': 'Out of guesses',
  'coach.headline.given-up':
    '{count, plural, =0 {Stopped before the first guess} one {Stopped after # guess} other {Stopped after # guesses}}',

  'coach.verdict.perfect':
    'You chose perfectly, {luck, select, good {and luck was on your side} bad {but luck was against you} little {and luck made little difference} other {and luck had no part in it}}.',
  'coach.verdict.sound':
    'You chose well, {luck, select, good {and luck was on your side} bad {but luck was against you} little {and luck made little difference} other {and luck had no part in it}}.',
  'coach.verdict.improvable':
    'Your choices left room to improve, {luck, select, good {but luck was on your side} bad {and luck was against you} little {and luck made little difference} other {and luck had no part in it}}.',
  'coach.verdict.hinted':
    'You played with hints, {luck, select, good {and luck was on your side} bad {but luck was against you} little {and luck made little difference} other {and luck had no part in it}}.',

  // For a child of eight. {guess} is the number that the player tried, and {better} is the coach’s choice.
  'coach.advice.lucky': 'Stars are for good choices, so play again to earn some!',
  'coach.advice.keep-it-up': 'Keep playing just like this!',
  'coach.advice.try-unaided': 'Next time, try it without hints: that is the way to three stars.',
  'coach.advice.play-on': 'Next time, play on: you were on the right track.',
  'coach.advice.ran-out': 'You made good guesses, but there were not enough left.',
  'coach.advice.only-one-left':
    'Next time, look again before you guess: when you tried {guess, number}, only {better, number} was left.',
  'coach.advice.last-guess': 'Next time, spend your last guess on a number that can still win.',
  'coach.advice.use-replies':
    'Next time, use the earlier replies: {guess, number} could tell you nothing new.',
  'coach.advice.aim-for-middle':
    'Next time, aim for the middle: with {from, number} to {to, number} left, try {better, number}.',
  'coach.advice.small-groups':
    'Next time, pick a guess that sorts the numbers into small groups, like {better, number} in place of {guess, number}.',
  'coach.advice.could-not-win': 'Next time, give yourself a chance to win: {guess, number} was ruled out.',
  'coach.advice.think-ahead':
    'Next time, think one reply ahead: {better, number} makes the next guess easier than {guess, number} does.',
  'coach.advice.allow-for-lie':
    'Next time, be ready for either reply, true or false: {better, number} was safer than {guess, number}.',
  'coach.advice.won-anyway':
    'Your {guess, number} was a lucky hit! Had it missed, it would have left you more to do than {better, number}.',

  // The first words of a review. “Leaves” and “left” are about the numbers that are still possible.
  'coach.lead.lucky': 'Your first guess had 1 chance in {possible, number}, and it was right.',
  'coach.lead.all-best': 'Every guess was as good as a guess could be.',
  'coach.lead.all-good': 'Every guess was the best, or very close to it.',
  'coach.lead.only-one-left':
    'The replies had ruled out every number but {better, number}, and you tried {guess, number}.',
  'coach.lead.last-guess':
    'Your last guess, {guess, number}, was ruled out. {better, number} had 1 chance in {possible, number} to win.',
  'coach.lead.use-replies':
    'Your {guess, number} was already ruled out, so it left all {possible, number} numbers; {better, number} leaves {betterLeft, number} at most.',
  'coach.lead.aim-for-middle':
    'The middle was {better, number}. Your {guess, number} could have left {mostLeft, number} numbers; {better, number} leaves {betterLeft, number} at most.',
  'coach.lead.small-groups':
    'Your {guess, number} could have left {mostLeft, number} numbers; {better, number} leaves {betterLeft, number} at most.',
  'coach.lead.could-not-win':
    'Your {guess, number} could not win; {better, number} could still have been the number.',
  'coach.lead.think-ahead':
    'What {better, number} leaves is quicker to sort out than what your {guess, number} leaves.',
  'coach.lead.allow-for-lie':
    'With {better, number} you were sure to win within {sureWithin, number} guesses, lie or no lie. Your {guess, number} could need one more.',
  'coach.lead.won-anyway':
    'Your {guess, number} was one of {possible, number} possible numbers, and it won. {better, number} was the safer guess.',

  // Against the Liar: how many numbers fit the replies so far.
  'coach.told.open':
    '{fitAll, plural, one {# fits} other {# fit}} every reply, {fitAllButOne, number} all but one',
  'coach.told.caught': 'Lie caught! {count, number} left',
  'coach.told.left': '{count, number} left',

  // Each stands under a figure in a sum: 4 your guesses − 0.20 bad luck = 3.04 perfect play + 0.76 your choices.
  'coach.sum.guesses': '{count, plural, one {your guess} other {your guesses}}',
  'coach.sum.remaining': 'still needed',
  'coach.sum.good-luck': 'good luck',
  'coach.sum.bad-luck': 'bad luck',
  'coach.sum.no-luck': 'luck',
  'coach.sum.perfect': 'perfect play, on average',
  'coach.sum.par': 'par',
  'coach.sum.choices': 'your choices',
  'coach.sum.lost': '{count, plural, one {guess lost} other {guesses lost}}',

  // How a pupil plays. “Halves” is a verb: the pupil cuts what is possible in half.
  'coach.strategy.halves': 'Halves',
  'coach.strategy.steps': 'Counts in steps',
  'coach.strategy.inside': 'Guesses inside the range',
  'coach.strategy.ignores': 'Ignores the replies',
  'coach.strategy.too-few': 'Too few guesses to tell',
  'coach.evidence.halves':
    'Near the middle {nearMiddle, plural, one {# time} other {# times}} in {guesses, number}',
  'coach.evidence.steps':
    'The next number or the same step {stepped, plural, one {# time} other {# times}} in {guesses, number}',
  'coach.evidence.inside':
    'Inside the range {inside, plural, one {# time} other {# times}} in {guesses, number}, near the middle {nearMiddle, number}',
  'coach.evidence.ignores':
    'A number already ruled out {ruledOut, plural, one {# time} other {# times}} in {guesses, number}',
  'coach.evidence.too-few':
    '{guesses, plural, =0 {No guesses to go by yet} one {No clear pattern in # guess} other {No clear pattern in # guesses}}',
} as const
