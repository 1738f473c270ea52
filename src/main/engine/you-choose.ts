import { MODE_FACTS } from '../../shared/modes'
import { SETTINGS, YOU_CHOOSE_BOUND } from '../../shared/settings'
import { contains } from '../../shared/spans'
import type { FalseReply } from '../../shared/views/you-choose'
import { MODES, type YouChooseRules, type Turn } from '../../shared/vocabulary'
import { isPlayable } from './choosers'
import { positionAfter, type Position } from './position'
import { falseReplies, repliesOf } from './rules'

/** The player holds the number, and the computer looks for it. */
export interface YouChooseGame {
  rules: YouChooseRules
  bound: number
  mayLie: boolean
  turns: readonly Turn[]
}

/** Whether the player may lie, which is wherever the Liar could. */
export function allowsLie(rules: YouChooseRules, bound: number): boolean {
  return MODES.some(
    (mode) => MODE_FACTS[mode].rules === rules && isPlayable({ mode, bound, chooser: 'liar' }),
  )
}

export function positionIn({ rules, bound, mayLie, turns }: YouChooseGame): Position {
  return positionAfter(rules, bound, turns, mayLie)
}

export function stageOf(game: YouChooseGame): 'asking' | 'found' | 'clash' {
  if (isContradictory(game)) return 'clash'
  return game.turns.at(-1)?.reply === 'correct' ? 'found' : 'asking'
}

/** A minimal set of replies that contradict each other. */
export function clashingTurns(game: YouChooseGame): Turn[] {
  return game.turns.reduce<Turn[]>(
    (needed, turn) => {
      const others = needed.filter((other) => other !== turn)
      return isContradictory({ ...game, turns: others }) ? others : needed
    },
    [...game.turns],
  )
}

/** The first reply that is wrong for the player's number, and that the one lie allowed does not excuse. */
export function slipIn({ rules, turns, mayLie }: YouChooseGame, number: number): FalseReply | null {
  const wrong = falseReplies(rules, turns, number)
  const excused = mayLie
    ? wrong.find(({ reply, truth }) => reply !== 'correct' && truth !== 'correct')
    : undefined
  return wrong.find((reply) => reply !== excused) ?? null
}

/** Why this cannot be a game of You Choose, or null if it can. */
export function flawInYouChoose({ rules, bound, mayLie, turns }: YouChooseGame): 'bound' | 'replies' | null {
  if (!contains([SETTINGS[YOU_CHOOSE_BOUND[rules]].limits], bound)) return 'bound'
  if (mayLie && !allowsLie(rules, bound)) return 'bound'
  return turns.every(({ guess, reply }) => guess <= bound && repliesOf(rules).includes(reply))
    ? null
    : 'replies'
}

function isContradictory(game: YouChooseGame): boolean {
  return positionIn(game).possible.length === 0
}
