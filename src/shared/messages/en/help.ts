/** How to play. */
export const help = {
  'help.title': 'How to play',
  'help.intro':
    'The computer picks a whole number, and you find it in as few guesses as you can. Type a guess and press Enter.',
  // Each screen has one of these, which stands under its name.
  'help.hilo': 'Tells you whether your guess is low or high.',
  'help.higher-lower': 'A chat that tells you whether the number is higher or lower. Enter 0 to quit.',
  'help.hot-cold': 'Tells you how far off you are, but not which way, and your guesses are limited.',
  'help.daily': 'One game of Hot/Cold a day, with the same number for everyone.',
  'help.you-choose': 'You think of the number, and the computer finds it.',
  'help.class':
    'Teachers make a set, share its code and collect the results. Pupils enter the code, play and hand in.',
  'help.statistics': 'Shows how your games went, and reviews any of them again.',
  'help.settings': 'Changes the theme, the sound and the language, and backs up your games.',
  'help.coach': 'The coach',
  'help.coach.text':
    'Gives a hint when you ask, and reviews each game. Stars are for good choices, not for luck.',
  'help.par': 'The fewest guesses that are sure to find any number. From 1 to 1000 in HiLo, par is 10.',
  'help.learn':
    'Why do ten guesses find any number up to 1000? That is binary search, and Learn shows you how.',
  'help.puzzles':
    'Small searches with a twist and no luck, and a new one every day. Reach par with no hint or Undo for three stars.',
} as const
