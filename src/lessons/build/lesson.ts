export const build = {
  number: 7,
  group: 'coders',
  tone: 'violet',
  steps: ['order', 'gaps', 'change'],
  words: {
    'learn.build.title': 'Build it',
    'learn.build.blurb': 'Put binary search together, and run it.',
    'learn.build.moral':
      'A binary search is right if each pass keeps the answer in play and leaves fewer cards. If each leaves half, it takes O(log n) passes.',
    'learn.build.order':
      'Put the lines in order to make a binary search. Indent what belongs inside the loop.',
    'learn.build.gaps': 'Fill the gaps, so that it returns the target’s index, or -1 if it is not there.',
    'learn.build.first':
      'Now cards can be equal. Change it to return the first match, or -1 if there is none.',
    'learn.build.place':
      'Change it so that, for a missing card, it returns the index where that card belongs.',
    'learn.build.otherChange': 'Another task',
  },
} as const
