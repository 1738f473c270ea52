import { MODE_FACTS } from '../../../shared/modes'
import type { FalseReply } from '../../../shared/views/you-choose'
import type { Mode, Reply, RuleSetId, Turn } from '../../../shared/vocabulary'
import { highLow } from './high-low'
import { hotCold } from './hot-cold'
import type { RuleSet } from './rule-set'
import { contains, type Spans } from '../../../shared/spans'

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
