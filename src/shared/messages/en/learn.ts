/** Learn: its screen, Practise, and the boards that lessons share. Readers may be eight years old. */
export const learn = {
  'learn.intro': 'Find anything fast. Each lesson is a game of a few minutes.',
  'learn.lessons': 'Lessons',
  'learn.group.everyone': 'For everyone',
  'learn.group.coders': 'For programmers',
  'learn.group.thinkers': 'For those who like a challenge',
  'learn.group.age': 'from age {age, number}',
  'learn.doneCount': '{done, number} of {count, number} done',
  'learn.done': 'Done',
  'learn.upNext': 'Up next',
  'learn.begun': 'Begun',
  'learn.link': 'Lesson: {title}',
  'learn.welcome.first': 'Learn the trick',
  'learn.welcome.more': 'Keep learning',
  'learn.back': 'All lessons',
  'learn.steps': 'Steps',
  'learn.step':
    '{result, select, done {Step {step, number}, done} missed {Step {step, number}, missed} other {Step {step, number}}}',
  'learn.next': 'Next',
  'learn.again': 'Start again',
  'learn.finished': 'Lesson done!',
  'learn.nextLesson': 'Next: {title}',
  // The verdict on an answer.
  'learn.right': 'Yes!',
  'learn.wrong': 'Not quite.',
  // Buttons that run an animation. “Step” moves it on by one.
  'learn.play': 'Play',
  'learn.pause': 'Pause',
  'learn.stepOnce': 'Step',
  'learn.replay': 'Replay',

  // A verb: to train.
  'learn.practise.title': 'Practise',
  'learn.practise.blurb': 'Ten questions of one guess each. Your own slips come first.',
  'learn.practise.due': '{count, number} to try again',
  'learn.practise.own': 'This is from a game of yours. What is the best guess here?',
  'learn.practise.missed': 'You missed this one on another day. What is the best guess here?',
  'learn.practise.made-up': 'Someone has started this game. What is the best guess here?',
  'learn.practise.high-low': 'This is a game of high or low, from 1 to {bound, number}.',
  'learn.practise.hot-cold': 'This is Hot/Cold, from 1 to {bound, number}.',
  'learn.practise.mayLie': 'One reply may be false.',
  'learn.practise.best': 'No guess is better than {guess, number}.',
  'learn.practise.sizes':
    '{guess, number} can leave {size, plural, one {# number} other {# numbers}}, and {best, number} leaves {bestSize, number} at most.',
  'learn.practise.devious': 'The opponent is Devious, and always gives the worst reply.',
  'learn.practise.asGood': '{guess, number} is off the middle, but as good as {best, number}.',
  // The guesses that it takes to win from this position. An average has decimals.
  'learn.practise.why.fair':
    'On average you need {total, number} guesses with {guess, number}, and {bestTotal, number} with {best, number}.',
  'learn.practise.why.devious':
    'Against Devious the worst case counts: {total, number} guesses with {guess, number}, and {bestTotal, number} with {best, number}.',
  'learn.practise.why.liar':
    'Against the Liar the worst case counts: {total, number} guesses with {guess, number}, and {bestTotal, number} with {best, number}.',
  'learn.practise.total.average': 'Guesses on average: {total, number}',
  'learn.practise.total.worst-case': 'Guesses at worst: {total, number}',
  'learn.practise.close': 'The difference is too small to matter.',
  'learn.practise.comesBack': 'This one will come back on another day.',
  'learn.practise.score': '{right, number} of {count, number} right',
  'learn.practise.clean': 'Nothing missed. Play some games, and there will be new questions here.',
  'learn.practise.later': 'The ones you missed will come back on another day.',
  'learn.practise.more': 'Practise again',

  'learn.tiles.low': 'So the star is under a bigger number. {guess, number} and all below it fall away.',
  'learn.tiles.high': 'So the star is under a smaller number. {guess, number} and all above it fall away.',
  'learn.tiles.fallen':
    '{guess, number} had already fallen, so it told you nothing new. Start again, and pick only tiles that stand.',
  'learn.tiles.turned': '{guess, number} has been turned over already. Pick another tile.',
  'learn.tiles.unclean': 'There it is! Now find it without picking a fallen tile.',
  'learn.tiles.won': 'You found the star in {count, plural, one {# guess} other {# guesses}}.',
  'learn.tiles.middle': 'Turn over {guess, number}, the middle tile.',
  'learn.tiles.repeat': 'Is that true? Ask {guess, number} again.',
  'learn.tiles.differ': 'The replies differ, so one was the lie! Ask {guess, number} a third time.',

  'learn.cards.label': 'Cards',
  'learn.cards.target': 'Looking for',
  'learn.cards.faceDown': 'Card {place, number}, face down',
  // A card for a screen reader, such as “8, ruled out”.
  'learn.cards.named': '{name}, {state}',
  // The card that a search wanted and did not find.
  'learn.cards.overlooked': 'missed',
  // Under the tile whose reply was false.
  'learn.cards.lie': 'lie',
  'learn.cards.shuffled': 'These cards are shuffled. Turn them over until you find {target, number}.',
  'learn.cards.shuffled.found':
    'That took {count, plural, one {# card} other {# cards}}. With bad luck it takes all {worst, number}.',
  'learn.cards.sorted':
    'Now the cards are sorted, smallest on the left. Turn over as few as you can to find {target, number}.',
  'learn.cards.sorted.found':
    'That took {count, plural, one {# card} other {# cards}}. Halving sorted cards never takes more than {worst, number}.',
  'learn.cards.noClue': 'That is {value, number}. It gives no clue where {target, number} is.',
  'learn.cards.needless': '{value, number} was already ruled out. Pick a card that still stands.',
  'learn.cards.low': '{value, number} is too small, so the cards to its left fall away.',
  'learn.cards.high': '{value, number} is too big, so the cards to its right fall away.',
  'learn.cards.halve':
    'Can halving find {target, number} among shuffled cards? Turn the card under the arrow.',
  'learn.cards.failed':
    'No card is left, and halving threw {target, number} away! On shuffled cards, left does not mean smaller.',

  'learn.line.notAimed': 'No number is chosen yet.',
  'learn.line.aim': 'Your guess on the line',
  'learn.line.used': 'Guesses: {count, number} (goal: {par, number})',
  // Each heads what that reply would leave. “Low” means that the guess is below the number.
  'learn.line.if.low': 'If {guess, number} is low',
  'learn.line.if.high': 'If {guess, number} is high',
  'learn.line.yours': 'Your guess',
  'learn.line.coachs': 'The coach’s guess',
  // Guesses that would still be needed.
  'learn.line.needs': '{count, plural, one {# more guess} other {# more guesses}}',
  'learn.line.worst': 'worst',
  'learn.line.preview': '{guess, number}: leaves {size, number} at worst',
  'learn.line.previewNeeds':
    '{guess, number}: {needs, plural, one {# more guess} other {# more guesses}} at worst',
  'learn.line.guess': 'Guess {guess, number}',
  'learn.line.fitAll': 'fits every reply',
  'learn.line.fitAllButOne': 'fits all but one',
  'learn.line.left': '{count, plural, one {# number is left.} other {# numbers are left.}}',
  'learn.line.ruledOut': '{guess, number} was already ruled out.',
  'learn.line.onCourse': 'You are on course for {par, number}.',
  'learn.line.asGood':
    '{guess, number} is off the middle, but as good as {middle, number}: even {size, number} numbers need only {needs, plural, one {# more guess} other {# more guesses}}.',
  'learn.line.slipped':
    'Now it can take {total, number} guesses in all. {better, number} was the safer guess.',
  'learn.line.caught': 'You have caught a lie: no number fits every reply.',
  'learn.line.won': 'Found in {count, plural, one {# guess} other {# guesses}}!',
  'learn.line.overPar':
    'It can be done in {par, number}. Start again, and check the worst reply before each guess.',
  'learn.line.lie': 'The lie was a reply to {guess, number}.',
  'learn.line.noLie': 'There was no lie this time.',

  // Linear search and binary search, in a child’s words.
  'learn.racer.one-by-one': 'One by one',
  'learn.racer.halving': 'Halving',
  'learn.racer.one-by-one.term': 'linear search',
  'learn.racer.halving.term': 'binary search',
  'learn.race.waiting': 'ready',
  'learn.race.looking': 'still looking among {count, number}',
  'learn.race.spoken':
    'Guess {count, number}. Numbers left: {slow, number} for one by one, {fast, number} for halving.',
  'learn.race.found': 'found it',
  'learn.race.skipped': 'found it, {time} later',
  // The word beside a big counter.
  'learn.race.guesses': '{count, plural, one {guess} other {guesses}}',
  'learn.race.numbers': 'Numbers',
  'learn.race.table': 'Race',
  'learn.race.search': 'Search',
  'learn.race.thisTime': 'This time',
  'learn.race.mean': 'On average',
  'learn.race.worst': 'At worst',
  'learn.race.time': 'At a guess a second, one by one can take {slow}. Halving takes {fast} at most.',
  'learn.race.chart': 'As the numbers grow',
  'learn.race.chartSays':
    'Up to {size, number} numbers, one by one climbs to {size, number} guesses, and halving only to {worst, number}.',
  'learn.race.axis': '{size, number} numbers',
  'learn.race.ready': 'Press Play to start the race.',
  'learn.race.result':
    'One by one took {slow, plural, one {# guess} other {# guesses}}. Halving took {fast, number}.',
  'learn.race.asPredicted': 'That is just what you said: {count, number}.',
  'learn.race.mispredicted': 'You said {count, number}, but each guess throws away half of what is left.',
  'learn.race.bigger': 'Now set Numbers to {size, number}.',

  'learn.tree.label': 'A tree of guesses for 1 to {bound, number}',
  'learn.tree.path': 'The path: {guesses}',
  'learn.tree.covers': '{rows, plural, one {# guess covers} other {# guesses cover}}',
  'learn.tree.grow':
    'A guess is right, or it sends you left or right. Grow the tree, one row for each guess.',
  'learn.tree.meaning': 'Guesses “cover” the numbers that they are sure to find.',
  'learn.tree.question':
    '{rows, plural, one {# guess covers} other {# guesses cover}} {covered, plural, one {# number} other {# numbers}}. How many do {more, number} guesses cover?',
  'learn.tree.tooFew': 'More than that. Every guess in the bottom row grows two branches.',
  'learn.tree.forgot': 'Double is close! But the new row alone holds {added, number}. Add what is above it.',
  'learn.tree.tooMany': 'One too many. Add a new row of {added, number} to the {covered, number} above it.',
  'learn.tree.grown':
    '{covered, number} and a new row of {added, number} make {total, number}: double, and one more.',
  'learn.tree.walk': 'The number is {secret, number}. Walk down the tree to find it.',
  'learn.tree.whichWay': 'Which guess comes next? Pick one of the two below it.',
  'learn.tree.goBigger':
    '{secret, number} is bigger than {guess, number}, and the bigger numbers are on the right.',
  'learn.tree.goSmaller':
    '{secret, number} is smaller than {guess, number}, and the smaller numbers are on the left.',
  'learn.tree.arrived': '{count, number} rows, {count, number} guesses. No number on this tree takes more.',

  // In all that follows, low, high, mid and cards[mid] are names in the code: leave them in English.
  'learn.stepper.language': 'Language',
  'learn.stepper.pseudocode': 'Pseudocode',
  'learn.stepper.copy': 'Copy',
  'learn.stepper.listing': 'Code',
  'learn.stepper.trace': 'Trace',
  'learn.stepper.card': '{value, number}, at index {index, number}',
  'learn.stepper.spoken': '{line}. low is {low, number} and high is {high, number}.',
  'learn.stepper.found': 'Found',
  'learn.stepper.missing': 'Not found',
  'learn.stepper.returned': 'Returns {result, number}',
  'learn.stepper.endless': 'Never ends',
  'learn.stepper.crashed': 'Error',
  'learn.stepper.empty': 'This row has no cards.',
  'learn.stepper.absent': 'Not in the row:',
  'learn.trace.markers': 'low and high mark the first and last card in play. Cards are numbered from 0.',
  'learn.trace.loop': 'low is {low, number} and high is {high, number}. Which line runs next?',
  'learn.trace.goesOn':
    '{count, plural, one {# card is} other {# cards are}} still in play, so the loop goes on.',
  'learn.trace.tooSoon': '{low, number} <= {high, number} is true, so the loop is not over yet.',
  'learn.trace.crossed': '{low, number} <= {high, number} is false, so the inside of the loop is skipped.',
  'learn.trace.missing': 'low has passed high, so no card is left. The answer -1 means “not here”.',
  'learn.trace.mid': 'Where does mid land? Pick that card.',
  'learn.trace.midIs': 'mid is {mid, number}.',
  'learn.trace.notMid':
    'Use the small numbers under the cards: ({low, number} + {high, number}) ÷ 2 is {half, number}. The code always rounds down.',
  'learn.trace.compare':
    'cards[mid] is {card, number} and the target is {target, number}. Which of these lines runs?',
  'learn.trace.found.yes': 'That is the target. The answer is its index, {mid, number}.',
  'learn.trace.found.no':
    'That line runs only if the card is the target, and {card, number} is not {target, number}.',
  'learn.trace.goRight.yes': '{card, number} is too small, so low moves up to {low, number}.',
  'learn.trace.goRight.no':
    'low moves only if the card is too small, and {card, number} is not less than {target, number}.',
  'learn.trace.goLeft.yes': '{card, number} is too big, so high moves down to {high, number}.',
  'learn.trace.goLeft.no':
    'high moves only if the card is too big, and {card, number} is not more than {target, number}.',
} as const
