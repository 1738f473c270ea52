import type { Mode, Section } from '../../shared/vocabulary'
import type { Game } from '../engine/game'

export interface Counting {
  /** Where the game is listed. */
  section: Section
  /** Whether it counts towards played, won, streaks and mean guesses. */
  inFigures: boolean
  /** Whether it also counts towards fewest guesses, skill and grades. */
  unaided: boolean
}

export const MODE_OF_SECTION: Record<Section, Mode> = {
  hilo: 'hilo',
  'higher-lower': 'higher-lower',
  'hot-cold': 'hot-cold',
  daily: 'hot-cold',
  'devious-hilo': 'hilo',
  'devious-hot-cold': 'hot-cold',
}

/** The one place that decides what a game counts for. You Choose has no `Game`, so it counts for nothing. */
export function countingOf({ mode, origin, hinted }: Pick<Game, 'mode' | 'origin' | 'hinted'>): Counting {
  switch (origin.kind) {
    case 'ordinary':
      return { section: mode, inFigures: true, unaided: !hinted }
    case 'daily':
      return { section: 'daily', inFigures: true, unaided: !hinted }
    case 'devious':
      return {
        section: mode === 'hilo' ? 'devious-hilo' : 'devious-hot-cold',
        inFigures: true,
        unaided: !hinted,
      }
    case 'code':
    case 'retry':
      return { section: mode, inFigures: false, unaided: false }
  }
}

/** A date has one attempt. A restore from another computer can bring a second, which is only listed. */
export function firstAttempts<Attempt extends { date: string; endedAt: number }>(
  attempts: readonly Attempt[],
): Map<string, Attempt> {
  const latestFirst = attempts.toSorted((one, other) => other.endedAt - one.endedAt)
  return new Map(latestFirst.map((attempt) => [attempt.date, attempt]))
}
