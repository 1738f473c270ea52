/** What a reply means, under each set of rules. */
import { MODE_FACTS } from '../../shared/modes'
import { contains, type Spans } from '../../shared/spans'
import type { FalseReply } from '../../shared/views/you-choose'
import { BAND_DISTANCES, type Mode, type Reply, type RuleSetId, type Turn } from '../../shared/vocabulary'

interface RuleSet {
  /** Raised whenever the coach would grade a game differently, so that stored marks are made again. */
  marksVersion: number
  /** Every reply but `correct`, with the secrets that get it for a given guess. */
  misses: readonly { reply: Reply; secrets: (guess: number) => Spans }[]
  /** Whether a reply tells the side that the number is on. If not, a guess far from what is possible can be good. */
  tellsSide: boolean
  /** How many guesses a game allows, or null for no limit. */
  allowance: (bound: number) => number | null
  /** Whether perfect play is a formula. If not, it is a search that can take longer than a frame. */
  hasClosedForm: boolean
}

const highLow: RuleSet = {
  marksVersion: 1,
  misses: [
    { reply: 'high', secrets: (guess) => [[-Infinity, guess - 1]] },
    { reply: 'low', secrets: (guess) => [[guess + 1, Infinity]] },
  ],
  allowance: () => null,
  tellsSide: true,
  hasClosedForm: true,
}

const hotCold: RuleSet = {
  marksVersion: 2,
  misses: BAND_DISTANCES.map(({ band, nearest, farthest }) => ({
    reply: band,
    secrets: (guess) => [
      [guess - farthest, guess - nearest],
      [guess + nearest, guess + farthest],
    ],
  })),
  // Linear, not logarithmic: an icy reply rules out 41 numbers at most.
  allowance: (bound) => Math.max(8, Math.ceil(bound / 30) + 5),
  tellsSide: false,
  hasClosedForm: false,
}

export const RULES: Record<RuleSetId, RuleSet> = { 'high-low': highLow, 'hot-cold': hotCold }

export function replyTo(rules: RuleSetId, guess: number, secret: number): Reply {
  return RULES[rules].misses.find(({ secrets }) => contains(secrets(guess), secret))?.reply ?? 'correct'
}

export function secretsGiving(rules: RuleSetId, guess: number, reply: Reply): Spans {
  if (reply === 'correct') return [[guess, guess]]
  return RULES[rules].misses.find((miss) => miss.reply === reply)?.secrets(guess) ?? []
}

export function repliesOf(rules: RuleSetId): Reply[] {
  return [...RULES[rules].misses.map(({ reply }) => reply), 'correct']
}

/** The turns whose replies are not true of a number. */
export function falseReplies(rules: RuleSetId, turns: readonly Turn[], secret: number): FalseReply[] {
  return turns.flatMap((turn, index) =>
    contains(secretsGiving(rules, turn.guess, turn.reply), secret)
      ? []
      : { ...turn, index, truth: replyTo(rules, turn.guess, secret) },
  )
}

export function allowanceOf({ mode, bound }: { mode: Mode; bound: number }): number | null {
  return RULES[MODE_FACTS[mode].rules].allowance(bound)
}
