export const sorted = {
  number: 4,
  group: 'everyone',
  tone: 'violet',
  steps: ['shuffled', 'halve', 'sorted', 'laundry', 'dictionary', 'birthday'],
  words: {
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
  },
} as const
