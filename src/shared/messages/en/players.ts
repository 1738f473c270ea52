/** Players. */
export const players = {
  // The player who has given no name.
  'players.guest': 'Guest',
  'players.recovered': 'Recovered player',
} as const
