/** A set can hold its feedback: nothing judges its games until the last one is over. */
import { parseSetCode } from './codes'
import type { GameRecord } from './record'

/** Whether a game's set still holds its feedback. `records` must include the player's games of that set. */
export function isFeedbackHeld(
  { source }: Pick<GameRecord, 'source'>,
  records: readonly GameRecord[],
): boolean {
  if (source.kind !== 'set') return false
  const set = parseSetCode(source.code)
  const isLast = ({ source: other }: GameRecord): boolean =>
    other.kind === 'set' && other.run === source.run && other.index + 1 === set?.games
  return set?.holdsFeedback === true && !records.some(isLast)
}

/** The games whose feedback is held. Whatever shows a judgement of past games must leave these out. */
export function heldAmong(records: readonly GameRecord[]): Set<GameRecord> {
  const inSets = records.filter(({ source }) => source.kind === 'set')
  return new Set(inSets.filter((record) => isFeedbackHeld(record, inSets)))
}
