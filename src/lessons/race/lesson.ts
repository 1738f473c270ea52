export const race = {
  number: 2,
  group: 'everyone',
  tone: 'violet',
  steps: ['hundred', 'billion', 'double'],
  words: {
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
  },
} as const
