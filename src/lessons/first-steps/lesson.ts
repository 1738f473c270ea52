export const firstSteps = {
  number: 0,
  group: 'everyone',
  tone: 'accent',
  steps: ['find', 'find-again', 'where'],
  words: {
    'learn.first-steps.title': 'First steps',
    'learn.first-steps.blurb': 'Turn over tiles to find a hidden star.',
    'learn.first-steps.moral': 'Every reply rules some numbers out. Guess only among those that are left.',
    'learn.first-steps.first': 'A star is hiding under one of these tiles. Turn one over!',
    'learn.first-steps.second': 'The star is hiding again. Can you make lots of tiles fall at once?',
    'learn.first-steps.check': 'A friend turns over {guess, number} and hears that {guess, number} is low.',
    'learn.first-steps.question': 'Where can the star be?',
    'learn.first-steps.below':
      '“Low” means that {guess, number} is too small. The star is under a bigger number.',
    'learn.first-steps.itself':
      'Nearly! But {guess, number} has been turned over, and the star was not there.',
    'learn.first-steps.above': '{guess, number} is too small, and so is every number below it.',
  },
} as const
