import type { BoundSetting } from './settings'
import type { Mode, Span } from './vocabulary'

/** The upper bounds that each game may have. */
export const BOUND_LIMITS: Record<Mode, Span> = {
  hilo: [2, 1_000_000_000],
  'higher-lower': [100, 100],
  'hot-cold': [2, 1000],
}

/** Hot/Cold has no closed form, and its exact search takes minutes soon after this bound. */
export const MAX_COACHED_HOT_COLD_BOUND = 100

export const BOUND_SETTING_LIMITS: Record<BoundSetting, Span> = {
  hiloBound: BOUND_LIMITS.hilo,
  hotColdBound: BOUND_LIMITS['hot-cold'],
  youChooseHighLowBound: BOUND_LIMITS.hilo,
  youChooseHotColdBound: [2, MAX_COACHED_HOT_COLD_BOUND],
}

export const MAX_NAME_LENGTH = 40

export const MAX_BACKUP_MEGABYTES = 100

/** Far longer than anything the app accepts, so cutting typed text here never makes it valid. */
export const MAX_TEXT_LENGTH = 1000
