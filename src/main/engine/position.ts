import type { Reply, RuleSetId, Turn } from '../../shared/vocabulary'
import { RULES, secretsGiving } from './rules'
import { intersect, sizeOf, subtract, unite, type Spans } from '../../shared/spans'

/** All that can be known from the replies. It never holds the secret. */
export interface Position {
  rules: RuleSetId
  bound: number
  /** The numbers that can still be the secret. */
  possible: Spans
  /** Only where one reply may be false: those of the possible numbers that fit every reply. */
  fitAll?: Spans
}

export function positionAfter(
  rules: RuleSetId,
  bound: number,
  turns: readonly Turn[] = [],
  mayLie = false,
): Position {
  const everything: Spans = [[1, bound]]
  const start: Position = { rules, bound, possible: everything, ...(mayLie && { fitAll: everything }) }
  return turns.reduce(advance, start)
}

export function advance(position: Position, { guess, reply }: Turn): Position {
  const { fitAll } = position
  const ifTrue = secretsGiving(position.rules, guess, reply)
  const possible = intersect(position.possible, ifTrue)
  if (!fitAll) return { ...position, possible }

  // A number that has fitted every reply outlives one that it does not fit. “Correct” is never faked or withheld.
  const ifFalse = reply === 'correct' ? [] : subtract(fitAll, [[guess, guess]])
  return { ...position, possible: unite(possible, ifFalse), fitAll: intersect(fitAll, ifTrue) }
}

/** Whether the coach answers from a formula. If not, it searches, which can take longer than a frame. */
export function hasClosedForm({ rules, fitAll }: Position): boolean {
  return RULES[rules].hasClosedForm && !fitAll
}

/** Each reply but `correct` that a guess can get, with what it leaves. */
export function missesAfter(position: Position, guess: number): { reply: Reply; left: Position }[] {
  return RULES[position.rules].misses
    .map(({ reply }) => ({ reply, left: advance(position, { guess, reply }) }))
    .filter(({ left }) => left.possible.length > 0)
}

export function mostLeftAfter(position: Position, guess: number): number {
  return Math.max(0, ...missesAfter(position, guess).map(({ left }) => sizeOf(left.possible)))
}
