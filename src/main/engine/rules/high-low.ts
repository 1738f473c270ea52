import type { RuleSet } from './rule-set'

export const highLow: RuleSet = {
  marksVersion: 1,
  misses: [
    { reply: 'high', secrets: (guess) => [[-Infinity, guess - 1]] },
    { reply: 'low', secrets: (guess) => [[guess + 1, Infinity]] },
  ],
  allowance: () => null,
  tellsSide: true,
  hasClosedForm: true,
}
