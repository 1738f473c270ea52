/** The Daily. */
export const daily = {} as const
