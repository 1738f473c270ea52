/** The Puzzles screen. */
export const puzzles = {
  'puzzles.gaps.name': 'Gaps',
  'puzzles.hearts.name': 'Hearts',
  'puzzles.coins.name': 'Coins',
  'puzzles.bands.name': 'One shot',
  'puzzles.warmer.name': 'Warmer',
  'puzzles.late.name': 'Late',
  'puzzles.runaway.name': 'Runaway',
  'puzzles.level': '{chapter} {number, number}',
} as const
