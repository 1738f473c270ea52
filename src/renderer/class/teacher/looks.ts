/** How the teacher's pages show a pupil, a standing and a strategy. */
import { t } from '../../../shared/messages'
import type { Absence, PupilView, PupilStanding } from '../../../shared/views/class-results'
import type { StrategyKind } from '../../../shared/views/coach'

export const STANDING_TONES: Record<PupilStanding | Absence, string> = {
  'got-it': 'accent',
  nearly: 'gold',
  'not-yet': 'violet',
  unclear: 'plain',
  missing: 'plain',
  waiting: 'plain',
  excused: 'plain',
  'joined-later': 'plain',
}

export const STRATEGY_TONES: Record<StrategyKind, string> = {
  halves: 'accent',
  steps: 'violet',
  inside: 'gold',
  ignores: 'flame',
  'too-few': 'plain',
}

/** A pupil with a namesake also has what tells them apart. */
export function labelOf({ name, number, detail }: PupilView, hidesNames: boolean): string {
  if (hidesNames) return t('class.alias', { number })
  return detail === null ? name : `${name} · ${detail}`
}

/** They come in the order of their names, which would give hidden names away. */
export function inListOrder<Item>(
  items: readonly Item[],
  pupilOf: (item: Item) => PupilView,
  hidesNames: boolean,
): Item[] {
  return items.toSorted((one, other) => (hidesNames ? pupilOf(one).number - pupilOf(other).number : 0))
}
