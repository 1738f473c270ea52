export const bugs = {
  number: 6,
  group: 'coders',
  tone: 'gold',
  steps: ['loop-test', 'endless', 'first-low', 'edges'],
  words: {
    // low, high and mid are names in the code: leave them in English.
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
  },
} as const
