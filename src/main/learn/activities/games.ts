import { extentOf, type Spans } from '../../../shared/spans'
import type { Turn } from '../../../shared/vocabulary'
import { binaryDigits } from '../../coach/high-low-solver'
import { deal, type Deal, type Game } from '../../engine/game'
import { advance, positionAfter, type Position } from '../../engine/position'
import { replyTo } from '../../engine/rules'
import type { Tools } from '../scene'

export type LessonGame = Omit<Deal, 'player' | 'source'>

export function dealLessonGame(game: LessonGame, tools: Tools): Game {
  return deal({ ...game, player: tools.player, source: { kind: 'lesson' } }, tools)
}

export function highLow(bound: number, turns: readonly Turn[] = []): Position {
  return positionAfter('high-low', bound, turns)
}

/** The guesses that are sure to be enough. */
export async function parOf(position: Position, { coach }: Pick<Tools, 'coach'>): Promise<number> {
  return (await coach('perfectPlay', position)).par
}

/** The same for plain high/low, which needs no coach. */
export function halvingsFor(bound: number): number {
  return binaryDigits(bound)
}

export function middleOf(numbers: Spans): number {
  const [least, greatest] = extentOf(numbers)
  return Math.floor((least + greatest) / 2)
}

/** The turns of a search that picks each guess from what is possible. It stops early at `limit`. */
export function search(
  position: Position,
  secret: number,
  choose: (possible: Spans) => number,
  limit = Infinity,
): Turn[] {
  const guess = choose(position.possible)
  const turn = { guess, reply: replyTo(position.rules, guess, secret) }
  if (guess === secret || limit === 1) return [turn]
  return [turn, ...search(advance(position, turn), secret, choose, limit - 1)]
}
