import type { Reply, RuleSetId, Span, Turn } from '../vocabulary'
import type { Hint } from './coach'
import type { BandView, TurnView } from './play'

export interface YouChooseView {
  rules: RuleSetId
  bound: number
  turns: TurnView[]
  possible: readonly Span[]
  replies: Reply[]
  bands: readonly BandView[]
  stage:
    { kind: 'asking'; question: Hint } | { kind: 'found'; number: number } | { kind: 'clash'; turns: Turn[] }
  par: number
}
