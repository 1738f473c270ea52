/** What the coach says: hints, verdicts, advice and strategies. */
export const coach = {} as const
