/** Class. */
export const classroom = {} as const
