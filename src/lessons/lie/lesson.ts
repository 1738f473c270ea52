export const lie = {
  number: 9,
  group: 'thinkers',
  tone: 'violet',
  steps: ['halve', 'twice', 'win', 'how'],
  words: {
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
  },
} as const
