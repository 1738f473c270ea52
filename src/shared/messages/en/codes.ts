/** Game codes. */
export const codes = {} as const
