import type { CostliestGuess, Review, ReviewRow } from '../../shared/views/coach'
import type { Grade, Measure, Outcome, Turn } from '../../shared/vocabulary'
import { advance, missesAfter, mostLeftAfter, type Position } from '../engine/position'
import { contains, extentOf, sizeOf } from '../../shared/spans'
import { hint } from './hint'
import { costOf, SOLVERS, valueOf, worstOf } from './perfect-play'

export interface PlayedGame {
  turns: readonly Turn[]
  measure: Measure
  outcome: Outcome
  hinted: boolean
}

/** Splits a game into skill and luck: guesses + remaining = perfect + cost − luck. */
export function review(start: Position, game: PlayedGame): Review {
  const { measure } = game
  const rows: ReviewRow[] = []
  let costliest: { row: ReviewRow; position: Position } | null = null
  let position = start
  let remaining = valueOf(start, measure)

  for (const turn of game.turns) {
    const next = advance(position, turn)
    const nextRemaining = turn.reply === 'correct' ? 0 : valueOf(next, measure)
    const cost = costOf(position, turn.guess, measure)
    const row: ReviewRow = {
      ...turn,
      before: sizeOf(position.possible),
      after: sizeOf(next.possible),
      cost,
      luck: remaining + cost - 1 - nextRemaining,
      grade: isWasted(position, turn.guess) ? 'Wasted' : gradeOf(cost),
      best: SOLVERS[position.rules].bestGuesses(position, measure),
    }
    rows.push(row)
    if (cost > (costliest?.row.cost ?? 0)) costliest = { row, position }
    position = next
    remaining = nextRemaining
  }

  return {
    measure,
    rows,
    perfect: valueOf(start, measure),
    cost: sum(rows.map(({ cost }) => cost)),
    luck: sum(rows.map(({ luck }) => luck)),
    remaining,
    par: worstOf(start),
    skill: game.hinted || game.outcome === 'given-up' ? null : skillOf(rows),
    costliest: costliest && costliestFrom(costliest.row, costliest.position, measure),
  }
}

function isWasted(position: Position, guess: number): boolean {
  return !contains(position.possible, guess) && missesAfter(position, guess).length === 1
}

function gradeOf(cost: number): Grade {
  if (cost === 0) return 'Best'
  if (cost <= 0.1) return 'Good'
  return cost <= 0.4 ? 'Loose' : 'Costly'
}

function skillOf(rows: ReviewRow[]): number | null {
  const choices = rows.filter(({ reply, before }) => reply !== 'correct' || before > 1)
  if (choices.length === 0) return null
  // The nudge rounds an exact half up even where floats put it a hair below.
  return Math.round(100 * (1 - sum(choices.map(({ cost }) => cost)) / choices.length) + 1e-11)
}

function costliestFrom({ guess, grade }: ReviewRow, position: Position, measure: Measure): CostliestGuess {
  return {
    guess,
    wasted: grade === 'Wasted',
    canWin: contains(position.possible, guess),
    mostLeft: mostLeftAfter(position, guess),
    range: extentOf(position.possible),
    better: hint(position, measure),
  }
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}
