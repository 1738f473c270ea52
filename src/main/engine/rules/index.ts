import { BOUND_LIMITS } from '../../../shared/limits'
import type { Mode, Reply, RuleSetId } from '../../../shared/vocabulary'
import { highLow } from './high-low'
import { hotCold } from './hot-cold'
import type { RuleSet } from './rule-set'
import { contains, type Spans } from '../../../shared/spans'

export const RULES: Record<RuleSetId, RuleSet> = { 'high-low': highLow, 'hot-cold': hotCold }

export const RULES_OF_MODE: Record<Mode, RuleSetId> = {
  hilo: 'high-low',
  'higher-lower': 'high-low',
  'hot-cold': 'hot-cold',
}

interface Setup {
  mode: Mode
  bound: number
}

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

export function hasValidBound({ mode, bound }: Setup): boolean {
  return contains([BOUND_LIMITS[mode]], bound)
}

export function allowanceOf({ mode, bound }: Setup): number | null {
  return RULES[RULES_OF_MODE[mode]].allowance(bound)
}

export function isCoached({ mode, bound }: Setup): boolean {
  return bound <= RULES[RULES_OF_MODE[mode]].maxCoachedBound
}
