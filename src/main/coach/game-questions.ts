/** Turns a game into questions for the coach, who must not see its secret. */
import type { Hint, Review } from '../../shared/views/coach'
import { chooserOf } from '../engine/choosers'
import { outcomeOf, positionOf, type Game } from '../engine/game'
import { gameOf, marksVersionOf, type GameRecord, type Marks } from '../engine/record'
import { allowanceOf } from '../engine/rules'
import { policyOf } from '../engine/sources'
import type { AskCoach } from './questions'

export function hintFor(coach: AskCoach, game: Game): Promise<Hint> {
  const isLastGuess = game.turns.length + 1 === allowanceOf(game)
  return coach('hint', positionOf(game), chooserOf(game).measure, isLastGuess)
}

/** Null for a game that is unfinished, or has no guess of its own. */
export async function reviewOf(coach: AskCoach, game: Game): Promise<Review | null> {
  const { givenTurns } = policyOf(game)
  const outcome = outcomeOf(game)
  const allowance = allowanceOf(game)
  const turns = game.turns.slice(givenTurns)
  if (outcome === null || turns.length === 0) return null
  return coach('review', positionOf({ ...game, turns: game.turns.slice(0, givenTurns) }), {
    turns,
    outcome,
    measure: chooserOf(game).measure,
    hinted: game.firstHint !== null,
    allowance: allowance === null ? null : allowance - givenTurns,
  })
}

export async function marksFor(coach: AskCoach, record: GameRecord): Promise<Marks | null> {
  const review = await reviewOf(coach, gameOf(record))
  if (!review) return null
  return {
    grading: marksVersionOf(record),
    skill: review.skill,
    grades: review.rows.map(({ grade }) => grade[0]).join(''),
  }
}
