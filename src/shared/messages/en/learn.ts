/** Learn. */
export const learn = {} as const
