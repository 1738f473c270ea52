/** The result card and the review table. */
export const result = {} as const
