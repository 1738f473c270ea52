/** How to play. */
export const help = {} as const
