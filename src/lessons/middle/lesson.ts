export const middle = {
  number: 1,
  group: 'everyone',
  tone: 'gold',
  steps: ['drag', 'win', 'best-now'],
  words: {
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
  },
} as const
