import { isDeepStrictEqual } from 'node:util'
import type { Clue, Puzzle } from '../../shared/puzzles'
import type { PuzzlePosition } from './twists'
import { dailyPuzzle } from './daily-puzzle'
import { endlessPuzzle } from './endless-puzzle'
import { branchesOf, guessesIn } from './rules'
import { PuzzleSolver } from './solver'

/** What perfect play makes of one guess. */
export interface Prospect {
  guess: number
  /** The least score that is sure after each true reply, with the guess's own cost. Infinity loses the puzzle. */
  replies: { reply: Clue; score: number }[]
  /** The highest of them. */
  score: number
}

/** One puzzle is played at a time, so only the last one's solver is kept. */
let solver: PuzzleSolver | undefined

/** Weighs every guess. That gives par, the reply, the hint and the guess at which par was lost. */
function prospects(puzzle: Puzzle, position: PuzzlePosition): Prospect[] {
  const current = solver && isDeepStrictEqual(solver.puzzle, puzzle) ? solver : new PuzzleSolver(puzzle)
  solver = current
  return guessesIn(puzzle).map((guess) => {
    const replies = branchesOf(puzzle, position, guess).map(({ reply, cost, next }) => ({
      reply,
      score: cost + current.needs(next),
    }))
    return { guess, replies, score: Math.max(...replies.map(({ score }) => score)) }
  })
}

/** What the solver can be asked. */
const QUESTIONS = { prospects, dailyPuzzle, endlessPuzzle }

type Questions = typeof QUESTIONS
export type SolverQuestion = keyof Questions

export type AskSolver = <Name extends SolverQuestion>(
  name: Name,
  ...args: Parameters<Questions[Name]>
) => Promise<ReturnType<Questions[Name]>>

export function solve<Name extends SolverQuestion>(
  name: Name,
  args: Parameters<Questions[Name]>,
): ReturnType<Questions[Name]> {
  return Reflect.apply(QUESTIONS[name], undefined, args)
}
