/** The Puzzles screen. */
export const puzzles = {} as const
