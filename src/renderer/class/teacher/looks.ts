/** How the teacher's pages show a pupil, a standing and a strategy. */
import { direction, t } from '../../../shared/messages'
import { formatSeries } from '../../../shared/messages/format'
import type { Absence, PupilView, PupilStanding } from '../../../shared/views/class-results'
import type { StrategyKind } from '../../../shared/views/coach'
import { isolated } from '../words'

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

export function labelOf({ name, number }: PupilView, hidesNames: boolean): string {
  return hidesNames ? t('class.alias', { number }) : name
}

/** With the ID, the email or the name that they typed, which tell namesakes apart. */
export function fullLabelOf(pupil: PupilView, hidesNames: boolean): string {
  const detail = hidesNames ? null : (pupil.studentId ?? pupil.email ?? pupil.typedName)
  return detail === null ? labelOf(pupil, hidesNames) : `${pupil.name} · ${detail}`
}

/** Isolated names give a list no direction, so a mark gives it that of the language. */
function seriesOfNames(names: readonly string[]): string {
  return (direction() === 'rtl' ? '\u200f' : '') + formatSeries(names.map(isolated))
}

/** The first few, and how many more. */
export function someOf(names: readonly string[], most: number): string {
  const list = seriesOfNames(names.slice(0, most))
  return names.length > most ? t('app.andMore', { list, count: names.length - most }) : list
}

/** They come in the order of their names, which would give hidden names away. */
export function inListOrder<Item>(
  items: readonly Item[],
  pupilOf: (item: Item) => PupilView,
  hidesNames: boolean,
): Item[] {
  return items.toSorted((one, other) => (hidesNames ? pupilOf(one).number - pupilOf(other).number : 0))
}
