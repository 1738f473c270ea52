import type { RuleSetId } from '../../shared/vocabulary'

/** The upper bounds that a menu offers. */
export const BOUND_PRESETS: Record<RuleSetId, number[]> = {
  'high-low': [10, 100, 1000, 10_000, 100_000, 1_000_000],
  'hot-cold': [20, 50, 100],
}
