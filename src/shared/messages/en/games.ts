/** The three games. Outside programs rely on their messages, so those do not change. */
export const games = {} as const
