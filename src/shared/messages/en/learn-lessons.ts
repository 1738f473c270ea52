/** What each lesson says. A key ending in `.why` explains the answer whose key it extends. */
export const learnLessons = {
  'learn.first-steps.title': 'First steps',
  'learn.first-steps.blurb': 'Turn over tiles to find a hidden star.',
  'learn.first-steps.moral': 'Every reply rules some numbers out. Guess only among those that are left.',
  'learn.first-steps.first': 'A star is hiding under one of these tiles. Turn one over!',
  'learn.first-steps.second': 'The star is hiding again. Can you make lots of tiles fall at once?',
  'learn.first-steps.check': 'A friend turns over {guess, number} and hears that {guess, number} is low.',
  'learn.first-steps.question': 'Where can the star be?',
  'learn.first-steps.below':
    '“Low” means that {guess, number} is too small. The star is under a bigger number.',
  'learn.first-steps.itself': 'Nearly! But {guess, number} has been turned over, and the star was not there.',
  'learn.first-steps.above': '{guess, number} is too small, and so is every number below it.',

  'learn.middle.title': 'The middle',
  'learn.middle.blurb': 'Find the guess that is never unlucky.',
  'learn.middle.moral':
    'Guess the middle of what is left, and half the numbers go, whatever the reply. This is called binary search.',
  'learn.middle.drag': 'Drag your guess along the line. Make the worse side as small as you can.',
  'learn.middle.uneven':
    'With bad luck, {guess, number} leaves {size, number} numbers. Drag to the bigger side.',
  'learn.middle.even':
    '{guess, number} is in the middle. Even with bad luck, only {size, number} numbers are left.',
  'learn.middle.play':
    'Your opponent is Devious: you always get the worse side. Can you win in {par, number} guesses?',
  'learn.middle.check': 'In this game, the numbers from {from, number} to {to, number} are left.',
  'learn.middle.question': 'Which guess is best now?',
  'learn.middle.habit':
    '{guess, number} was the middle at the start. Now it can leave {size, number} numbers: look for the middle of what is left.',
  'learn.middle.edge':
    '{guess, number} is at the very end. If it misses, {size, number} numbers are still left.',

  'learn.race.title': 'The race',
  'learn.race.blurb': 'One by one against halving, up to a billion.',
  'learn.race.moral':
    'Twice the numbers cost linear search twice the guesses. They cost binary search just one more.',
  'learn.race.prompt':
    'Both are looking for {secret, number}. One counts up from 1, and one always tries the middle.',
  'learn.race.predict': 'One by one will need {secret, number} guesses. How many will halving need?',
  'learn.race.predicted': 'You say {count, number}. Press Play and see!',
  'learn.race.huge': 'Now there are {size, number} numbers. Can halving still keep up?',
  'learn.race.check': 'For {size, number} numbers, halving needs {par, number} guesses at worst.',
  'learn.race.question': 'How many does it need for {double, number} numbers?',
  'learn.race.same':
    'After the first guess, {size, number} numbers can be left. They need {par, number} guesses more.',
  'learn.race.oneMore':
    'One guess cuts {double, number} down to {size, number}, and {par, number} more finish the job.',
  'learn.race.twice':
    'Twice the numbers is twice the work for one by one. Look at what a single guess leaves here.',
  'learn.race.half':
    'That is how many numbers the first guess can leave. Every later guess halves them again.',

  'learn.doubling.title': 'Doubling',
  'learn.doubling.blurb': 'Grow a tree of guesses, and walk down it.',
  'learn.doubling.moral':
    'Each extra guess covers twice as many numbers, and one more. No method can cover more.',
  'learn.doubling.yours':
    'Every game is a path down a tree. This is your latest win at high or low, from 1 to {bound, number}.',
  'learn.doubling.sample': 'Every game is a path down a tree. Here is one that the coach played.',
  'learn.doubling.path':
    'The path has {count, plural, one {# guess} other {# guesses}}. Other replies lead down the pale branches.',
  'learn.doubling.check': 'This is the whole tree for 1 to {bound, number}. Each dot is a number.',
  'learn.doubling.enough': 'Why are {par, number} guesses always enough?',
  'learn.doubling.luck': 'You are usually lucky',
  'learn.doubling.luck.why': 'No luck is needed. Even the lowest dots are only {par, number} rows down.',
  'learn.doubling.cover': 'They cover up to {enough, number} numbers',
  'learn.doubling.cover.why':
    '{enough, number} is more than {bound, number}, so every number has a place on the tree.',
  'learn.doubling.equal': 'Each guess rules out the same amount',
  'learn.doubling.equal.why':
    'Each guess rules out half of what is left, so early ones remove far more. Look beside the rows.',
  'learn.doubling.boast':
    'A friend promises to find any number up to {bound, number} in {fewer, number} guesses.',
  'learn.doubling.promise': 'Why can nobody keep that promise?',
  'learn.doubling.trick': 'Nobody has found the trick yet',
  'learn.doubling.trick.why':
    'There is no trick to find. Any way of guessing makes a tree, and {fewer, number} rows hold only so many dots.',
  'learn.doubling.never': 'No game is ever won in {fewer, number}',
  'learn.doubling.never.why':
    '{short, number} of the numbers are found that fast. But a promise must hold for all of them.',
  'learn.doubling.room': 'They cover only {short, number} numbers',
  'learn.doubling.room.why': 'However you guess, at least {over, number} numbers need another row.',

  'learn.sorted.title': 'Sorted or not',
  'learn.sorted.blurb': 'Hunt through cards, and see halving fail.',
  'learn.sorted.moral':
    'Binary search, or halving, works only on things that are in order. Otherwise use linear search: look one by one.',
  'learn.sorted.question': 'Which search should you use?',
  // Six letters in the order of a dictionary, with a space between each two.
  'learn.sorted.letters': 'A D H M R W',
  'learn.sorted.laundry': 'You are looking for your best shirt in a heap of washing.',
  'learn.sorted.laundry.one-by-one': 'A heap has no order, so you must check each thing.',
  'learn.sorted.laundry.halving': 'The shirt in the middle does not tell you which half yours is in.',
  'learn.sorted.dictionary': 'You are looking for a word in a dictionary.',
  'learn.sorted.dictionary.one-by-one':
    'That works, but it could take all day. The words are in order: use that!',
  'learn.sorted.dictionary.halving': 'The words are in order, so any page tells you which way to go.',
  'learn.sorted.birthday': 'A class list is in order of name. You want to know whose birthday is today.',
  'learn.sorted.birthday.one-by-one': 'The list is sorted, but not by the thing that you are looking for.',
  'learn.sorted.birthday.halving':
    'It is the names that are in order. The birthdays are as good as shuffled.',

  // In this lesson and the next, low, high and mid are names in the code: leave them in English.
  'learn.code.title': 'The code',
  'learn.code.blurb': 'Be the computer, and run binary search.',
  'learn.code.moral':
    'If the target is there at all, it lies from low to high, and each pass halves that stretch. So for n cards binary search takes O(log n) passes, where linear search takes O(n).',
  'learn.code.hit':
    'Programmers call halving “binary search”. Be the computer, and look for {target, number}.',
  'learn.code.miss': 'Now look for {target, number}, which is not there. How will the code find that out?',
  'learn.code.check': 'The search has given up, and it was right to.',
  'learn.code.question': 'How can it be sure?',
  'learn.code.every': 'It has looked at every card',
  'learn.code.every.why': 'The trace has one row for each card that it looked at. Most were never looked at.',
  'learn.code.between': 'No card is left from low to high',
  'learn.code.between.why': 'Every card before low is too small, and every card after high is too big.',
  'learn.code.seen': 'It stops after a fixed number of tries',
  'learn.code.seen.why': 'Nothing in the code counts tries. Read the test on the line that starts the loop.',

  'learn.bugs.title': 'Bug hunt',
  'learn.bugs.blurb': 'Break three faulty loops, then fix them.',
  'learn.bugs.moral':
    'Bugs hide at the edges. Test the first card, the last card, and one that is not there.',
  'learn.bugs.prompt': 'Search {number, number} has one wrong line. Find a card that breaks it.',
  'learn.bugs.pick': 'Pick a card for it to look for.',
  'learn.bugs.running': 'It is looking for {target, number}. Watch low and high.',
  'learn.bugs.found': 'It found {target, number}, so try another card.',
  'learn.bugs.rightlyMissing': 'It rightly says that {target, number} is not there, so try another card.',
  'learn.bugs.missing': 'You broke it: it says that {target, number} is not there.',
  'learn.bugs.endless':
    'You broke it: low and high have stopped moving, so it looks for {target, number} for ever.',
  'learn.bugs.whichFix': 'Which new line fixes it?',
  'learn.bugs.still.missing': 'With that line, the search misses {target, number}.',
  'learn.bugs.still.endless': 'With that line, the search for {target, number} never ends.',
  'learn.bugs.loop.clue': 'What if only one card is left?',
  'learn.bugs.loop.moral': 'When low equals high, one card is left, and it must still be looked at.',
  'learn.bugs.goRight.clue': 'What if low has to travel all the way?',
  'learn.bugs.goRight.moral': 'The card at mid has been ruled out, so low must step past it.',
  'learn.bugs.low.clue': 'Is every card in play at the start?',
  'learn.bugs.low.moral': 'Indexes start at 0, so starting at 1 skips the first card.',
  'learn.bugs.check': 'Suppose that you may test a search with only two targets.',
  'learn.bugs.question': 'Which targets catch the most bugs?',
  'learn.bugs.middle': 'The middle card, twice',
  'learn.bugs.middle.why':
    'The middle card is found at once, before low or high has moved. All three bugs would pass.',
  'learn.bugs.any': 'Any two will do',
  'learn.bugs.any.why': 'The last bug showed on just one card. Remember which cards broke each search.',
  'learn.bugs.ends': 'The first and the last',
  'learn.bugs.ends.why': 'Between them, those two cards catch all three bugs.',

  'learn.beyond.title': 'Beyond halving',
  'learn.beyond.blurb': 'In Hot/Cold, the middle is not the best.',
  'learn.beyond.moral': 'Think about every reply that you could get, and make the worst one easy.',
  'learn.beyond.drag':
    'Hot/Cold tells you how far, but not which way. Drag until every box says {allowed, number} more guesses, or fewer.',
  'learn.beyond.slow':
    'After {guess, number}, the worst reply needs {needs, number} more guesses. Drag on, and watch the box with the warning sign.',
  'learn.beyond.good': 'Whatever the reply to {guess, number}, {needs, number} more guesses are enough.',
  'learn.beyond.check': 'Here are two first guesses. Compare their worst replies.',
  'learn.beyond.question': 'Why does {best, number} beat {middle, number}?',
  'learn.beyond.fewer': 'It always leaves fewer numbers',
  'learn.beyond.fewer.why':
    '{best, number} can leave {bestSize, number} numbers, and {middle, number} only {middleSize, number}. Look at where they lie.',
  'learn.beyond.likely': 'Small numbers come up more often',
  'learn.beyond.likely.why': 'Every number is as likely as any other. Look at what the replies leave.',
  'learn.beyond.easier': 'What it leaves is easier to tell apart',
  'learn.beyond.easier.why':
    '{middle, number} can leave two clumps far apart, which need {middleNeeds, number} more guesses. After {best, number}, {bestNeeds, number} always do.',
  'learn.beyond.play':
    'Your opponent is Devious, and always gives the worst reply. Win in {par, number} guesses.',

  'learn.lie.title': 'Catch the lie',
  'learn.lie.blurb': 'One reply may be false. Win anyway.',
  'learn.lie.moral':
    'Drop a number only when two replies are against it. Computers mend damaged data in much the same way.',
  'learn.lie.halve': 'Your opponent may tell one lie. Halve as usual, and see what happens.',
  'learn.lie.astray':
    'No tile is left! The very first reply was a lie, and halving threw {secret, number} away for good.',
  'learn.lie.twice': 'Here is a safe plan: ask everything twice. Turn the tile under the arrow.',
  'learn.lie.slow':
    'It works, but it took {count, number} guesses. From 1 to {bound, number} it can take {twice, number}, instead of {honest, number}.',
  'learn.lie.play':
    'This liar always gives the worst reply, yet {par, number} guesses are enough. Before each, drag until the warning sign goes.',
  'learn.lie.check':
    'With no lie, 1 to {bound, number} takes {honest, number} guesses. With one, the coach takes {par, number}.',
  'learn.lie.question': 'How does it manage with so few?',
  'learn.lie.keeps': 'It gives every number a second chance',
  'learn.lie.keeps.why':
    'So each new guess also checks the old replies, and the lie costs only {extra, number} more guesses.',
  'learn.lie.knows': 'It can tell which reply is false',
  'learn.lie.knows.why':
    'The coach hears only what you hear. Look at the pale numbers that each reply leaves.',
  'learn.lie.repeats': 'It asks everything twice',
  'learn.lie.repeats.why':
    'That can take {twice, number} guesses. Look at the pale numbers that each reply leaves.',
} as const
