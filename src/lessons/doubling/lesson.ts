export const doubling = {
  number: 3,
  group: 'everyone',
  tone: 'flame',
  steps: ['grow', 'walk', 'own-path', 'enough', 'promise'],
  words: {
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
  },
} as const
