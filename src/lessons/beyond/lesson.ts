export const beyond = {
  number: 8,
  group: 'thinkers',
  tone: 'flame',
  steps: ['drag', 'compare', 'win'],
  words: {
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
  },
} as const
