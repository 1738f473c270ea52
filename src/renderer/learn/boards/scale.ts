import type { Span } from '../../../shared/vocabulary'
import { placeOf } from '../../picture/scale'

/** How far along a line the middle of a number's cell lies, in percent. */
export function centreOf(number: number, range: Span): number {
  return 100 * placeOf(number, range)
}
