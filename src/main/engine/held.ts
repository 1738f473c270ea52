import { parseSetCode } from './codes'
import type { GameRecord } from './record'

/** A set that is a test must not teach its answer, so nothing judges its games until the last is among the records. */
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
