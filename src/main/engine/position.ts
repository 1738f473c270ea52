import type { Reply, RuleSetId, Turn } from '../../shared/vocabulary'
import { RULES, secretsGiving } from './rules'
import { intersect, sizeOf, type Spans } from '../../shared/spans'

/** All that can be known from the replies. It never holds the secret. */
export interface Position {
  rules: RuleSetId
  bound: number
  possible: Spans
}

export function positionAfter(rules: RuleSetId, bound: number, turns: readonly Turn[] = []): Position {
  return turns.reduce<Position>(advance, { rules, bound, possible: [[1, bound]] })
}

export function advance(position: Position, { guess, reply }: Turn): Position {
  return { ...position, possible: intersect(position.possible, secretsGiving(position.rules, guess, reply)) }
}

/** Each reply but `correct` that a guess can truthfully get, with what it leaves. */
export function missesAfter(position: Position, guess: number): { reply: Reply; left: Position }[] {
  return RULES[position.rules].misses
    .map(({ reply }) => ({ reply, left: advance(position, { guess, reply }) }))
    .filter(({ left }) => left.possible.length > 0)
}

export function mostLeftAfter(position: Position, guess: number): number {
  return Math.max(0, ...missesAfter(position, guess).map(({ left }) => sizeOf(left.possible)))
}
