/** How the teacher's pages show a pupil, a standing and a strategy. */
import { t } from '../../../shared/messages'
import type { PupilView, PupilStanding } from '../../../shared/views/class-results'
import type { StrategyKind } from '../../../shared/views/coach'

export const STANDING_TONES: Record<PupilStanding, string> = {
  'got-it': 'accent',
  nearly: 'gold',
  'not-yet': 'violet',
  unclear: 'plain',
  missing: 'plain',
}

export const STRATEGY_TONES: Record<StrategyKind, string> = {
  halves: 'accent',
  steps: 'violet',
  inside: 'gold',
  ignores: 'flame',
  'too-few': 'plain',
}

export function labelOf({ name, number }: PupilView, hidesNames: boolean): string {
  return hidesNames ? t('class.alias', { number }) : name
}

/** They come in the order of their names, which would give hidden names away. */
export function inListOrder<Item>(
  items: readonly Item[],
  pupilOf: (item: Item) => PupilView,
  hidesNames: boolean,
): Item[] {
  return items.toSorted((one, other) => (hidesNames ? pupilOf(one).number - pupilOf(other).number : 0))
}
