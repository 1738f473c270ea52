/** Game codes. */
export const codes = {
  'codes.title': 'Game codes',
  'codes.intro': 'Type a code from a friend or a teacher, or paste the whole message that it came in.',
  'codes.code': 'Code',
  'codes.play': 'Play this code',
  'codes.problem.length':
    'A game code has 8, 12, 16 or 20 letters and digits. Check that none is missing or extra.',
  'codes.problem.mistyped': 'That code has a typing mistake. Check it character by character.',
  'codes.problem.newer': 'That code comes from a newer HiLo. Update HiLo to play it.',
  'codes.problem.several': 'There are different codes in that text. Paste only the one you want to play.',
  'codes.problem.too-long': 'That is a lot of text. Paste only the part with the code.',
  'codes.refused': 'The code “{code}” does not work',
  'codes.replace.title': 'Replace your {game} game?',
  'codes.replace.text': 'You have a game in progress. Playing the code gives it up.',
  'codes.replace.action': 'Replace it',

  'codes.maker.title': 'Set a number for someone else',
  'codes.maker.game': 'Game',
  'codes.maker.secret': 'Secret number',
  'codes.maker.help': 'Allow hints and what is possible',
  'codes.maker.make': 'Make a code',
  'codes.maker.made': 'Your code',
  'codes.maker.copy': 'Copy code',
} as const
