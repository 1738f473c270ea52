/** You Choose. */
export const youChoose = {} as const
