/** Players. */
export const players = {} as const
