export const code = {
  number: 5,
  group: 'coders',
  tone: 'accent',
  steps: ['hit', 'miss', 'sure'],
  words: {
    // low, high and mid are names in the code: leave them in English.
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
    'learn.code.every.why':
      'The trace has one row for each card that it looked at. Most were never looked at.',
    'learn.code.between': 'No card is left from low to high',
    'learn.code.between.why': 'Every card before low is too small, and every card after high is too big.',
    'learn.code.seen': 'It stops after a fixed number of tries',
    'learn.code.seen.why':
      'Nothing in the code counts tries. Read the test on the line that starts the loop.',
  },
} as const
