/** What the hints say. The first is an idea or a question, and each later one is a number. */
import type { Puzzle } from '../../shared/puzzles'
import type { BoardHint } from '../../shared/views/puzzles'
import { drawItem } from '../engine/chance'
import type { Adviser } from './adviser'
import { branchesOf, costOf } from './rules'
import type { PuzzlePosition } from './twists'

export async function bestGuess(puzzle: Puzzle, now: PuzzlePosition, adviser: Adviser): Promise<number> {
  const needs = await adviser.needs(puzzle, now)
  const best = (await adviser.prospects(puzzle, now)).filter(({ score }) => score === needs)
  // One that could be right is easier to believe.
  return drawItem([...best.filter(({ guess }) => now.possible.includes(guess)), ...best], () => 0).guess
}

/** With price tags, no one idea fits every board, so the first hint asks about what a best guess would leave. */
export async function boardHint(puzzle: Puzzle, now: PuzzlePosition, adviser: Adviser): Promise<BoardHint> {
  if (now.possible.length === 1) return { kind: 'free' }
  const guess = await bestGuess(puzzle, now, adviser)
  const left = branchesOf(puzzle, now, guess).flatMap(({ next }) => (typeof next === 'string' ? [] : next))
  const most = left.reduce((one, other) => (other.possible.length > one.possible.length ? other : one))
  if (most.possible.length === 1) return { kind: 'settle' }
  if (most.lastGuess === 0 || left.length > 1) {
    const isLastHeart = most.brokenHearts + 1 === puzzle.hearts
    return { kind: isLastHeart ? 'last-heart' : 'part', numbers: most.possible }
  }
  // The guess tells nothing by itself, and only sets up the next.
  const priceOf = (guess: number): number => costOf(puzzle, { guess, reply: 'wrong' })
  return { kind: 'pair', cost: priceOf(guess) + priceOf(await bestGuess(puzzle, most, adviser)) }
}
