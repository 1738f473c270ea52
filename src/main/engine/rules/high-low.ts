import { BOUND_LIMITS } from '../../../shared/limits'
import type { RuleSet } from './rule-set'

export const highLow: RuleSet = {
  misses: [
    { reply: 'high', secrets: (guess) => [[-Infinity, guess - 1]] },
    { reply: 'low', secrets: (guess) => [[guess + 1, Infinity]] },
  ],
  allowance: () => null,
  maxCoachedBound: BOUND_LIMITS.hilo[1],
  hasClosedForm: true,
}
