/** Statistics. */
export const statistics = {} as const
