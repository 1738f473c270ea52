import type { RacerId } from '../../../shared/learn-boards'

export const RACER_TONES: Record<RacerId, string> = { 'one-by-one': 'violet', halving: 'accent' }
