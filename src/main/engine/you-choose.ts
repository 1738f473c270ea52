import type { RuleSetId, Turn } from '../../shared/vocabulary'
import { positionAfter } from './position'

/** A game of You Choose: the player holds the number and the computer hunts for it. */
export interface YouChooseGame {
  player: string
  rules: RuleSetId
  bound: number
  turns: readonly Turn[]
}

export function stageOf(hunt: YouChooseGame): 'asking' | 'found' | 'clash' {
  if (isContradictory(hunt, hunt.turns)) return 'clash'
  return hunt.turns.at(-1)?.reply === 'correct' ? 'found' : 'asking'
}

/** Replies that cannot all be true, with none to spare. Empty if all of them can be. */
export function clashingTurns(hunt: YouChooseGame): Turn[] {
  if (!isContradictory(hunt, hunt.turns)) return []
  return hunt.turns.reduce<Turn[]>(
    (needed, turn) => {
      const others = needed.filter((other) => other !== turn)
      return isContradictory(hunt, others) ? others : needed
    },
    [...hunt.turns],
  )
}

function isContradictory({ rules, bound }: YouChooseGame, turns: readonly Turn[]): boolean {
  return positionAfter(rules, bound, turns).possible.length === 0
}
