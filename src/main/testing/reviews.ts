import type { Review } from '../../shared/views/coach'
import type { RuleSetId, Turn } from '../../shared/vocabulary'
import { review, type PlayedGame } from '../coach/review'
import { positionAfter } from '../engine/position'
import { replyTo } from '../engine/rules'

export function turnsFor(rules: RuleSetId, secret: number, guesses: readonly number[]): Turn[] {
  return guesses.map((guess) => ({ guess, reply: replyTo(rules, guess, secret) }))
}

/** The review of a game with true replies. One that does not find the number was given up, unless it ran out. */
export function reviewOf(
  rules: RuleSetId,
  bound: number,
  secret: number,
  guesses: readonly number[],
  rest: Partial<PlayedGame> = {},
): Review {
  const missed = guesses.length === rest.allowance ? 'lost' : 'given-up'
  return review(positionAfter(rules, bound), {
    turns: turnsFor(rules, secret, guesses),
    outcome: guesses.includes(secret) ? 'won' : missed,
    measure: 'average',
    hinted: false,
    allowance: null,
    ...rest,
  })
}
