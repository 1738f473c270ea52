import { t } from '../../shared/messages'
import type { Strategy, StrategyKind } from '../../shared/views/coach'

export function strategyName(kind: StrategyKind): string {
  return t(`coach.strategy.${kind}`)
}

export function evidenceOf({ kind, ...counts }: Strategy): string {
  return t(`coach.evidence.${kind}`, { ...counts, inside: counts.guesses - counts.ruledOut })
}
