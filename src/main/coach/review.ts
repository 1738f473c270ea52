import { contains, extentOf } from '../../shared/spans'
import type { Advice, Hint, Mistake, Review, ReviewRow, Stars, Verdict } from '../../shared/views/coach'
import type { Measure, Outcome, Turn } from '../../shared/vocabulary'
import { advance, mostLeftAfter, type Position } from '../engine/position'
import { gradeGuess, type GradedGuess } from './grade-guess'
import { hint } from './hint'
import { solverFor, valueOf, worstOf } from './perfect-play'

export interface PlayedGame {
  turns: readonly Turn[]
  measure: Measure
  outcome: Outcome
  hinted: boolean
  /** How many guesses were allowed from the review's start, or null for no limit. */
  allowance: number | null
}

const SKILL_FOR = { threeStars: 95, soundChoices: 90, twoStars: 85 }
/** Less luck than a quarter of a guess is not worth a mention. */
const NOTABLE_LUCK = 0.25

/** Splits a game into skill and luck: guesses + remaining + luck = perfect + cost. */
export function review(start: Position, game: PlayedGame): Review {
  const { measure, outcome } = game
  let position = start
  const guesses = game.turns.map((turn, index) => {
    const graded = gradeGuess(position, turn, measure, index + 1 === game.allowance)
    position = advance(position, turn)
    return graded
  })

  const rows = guesses.map(({ row }) => row)
  const [cost, luck] = [sumOf(rows, 'cost'), sumOf(rows, 'luck')]
  const perfect = valueOf(start, measure)
  const skill = skillOf(rows)
  // With one number to pick there was no choice, and so none to fault.
  const merit = skill ?? 100
  const lucky = outcome === 'won' && rows.length === 1 && skill !== null

  return {
    measure,
    outcome,
    rows,
    perfect,
    cost,
    luck,
    remaining: guesses.at(-1)?.remaining ?? perfect,
    par: worstOf(start),
    skill: game.hinted || outcome === 'given-up' ? null : skill,
    stars: outcome === 'won' && !lucky ? starsFor(merit, game) : 0,
    lucky,
    verdict: { choices: choicesVerdict(cost, merit, game), luck: luckVerdict(luck, measure) },
    advice: lucky ? { kind: 'lucky' } : adviceOn(guesses, merit, game),
  }
}

function skillOf(rows: ReviewRow[]): number | null {
  const choices = rows.filter(({ reply, before }) => reply !== 'correct' || before > 1)
  if (choices.length === 0) return null
  // The nudge rounds an exact half up even where floats put it a hair below.
  return Math.round(100 * (1 - sumOf(choices, 'cost') / choices.length) + 1e-11)
}

function starsFor(merit: number, { hinted }: PlayedGame): Stars {
  if (merit >= SKILL_FOR.threeStars && !hinted) return 3
  return merit >= SKILL_FOR.twoStars ? 2 : 1
}

function choicesVerdict(cost: number, merit: number, { hinted, measure }: PlayedGame): Verdict['choices'] {
  if (hinted) return 'hinted'
  if (cost === 0) return 'perfect'
  // By the worst case, any cost is a whole guess lost.
  return measure === 'average' && merit >= SKILL_FOR.soundChoices ? 'sound' : 'improvable'
}

function luckVerdict(luck: number, measure: Measure): Verdict['luck'] {
  if (Math.abs(luck) >= NOTABLE_LUCK) return luck > 0 ? 'good' : 'bad'
  return measure === 'average' ? 'little' : 'none'
}

function adviceOn(guesses: GradedGuess[], merit: number, game: PlayedGame): Advice {
  const [costliest] = guesses.toSorted((one, other) => other.row.cost - one.row.cost)
  // A Good guess is worth mending only when it stands in the way of a star.
  const isFaultless =
    merit >= SKILL_FOR.threeStars && guesses.every(({ row }) => ['Best', 'Good'].includes(row.grade))
  if (costliest && !isFaultless) return mistakeIn(costliest, guesses.indexOf(costliest), game.measure)
  if (game.outcome === 'given-up') return { kind: 'play-on' }
  if (game.outcome === 'lost') return { kind: 'ran-out' }
  return { kind: game.hinted ? 'try-unaided' : 'keep-it-up' }
}

/** Explains a guess that was not a best one. `row` is its place in the review. */
function mistakeIn(graded: GradedGuess, row: number, measure: Measure): Mistake {
  const { position, isLastGuess } = graded
  const { guess } = graded.row
  const better = hint(position, measure, isLastGuess)
  const mostLeft = mostLeftAfter(position, guess)
  return {
    kind: reasonFor(graded, mostLeft, better),
    row,
    guess,
    hasWon: graded.row.reply === 'correct',
    mostLeft,
    range: extentOf(position.possible),
    better,
  }
}

/** The plainest reason that is true. */
function reasonFor(
  { position, isLastGuess, row }: GradedGuess,
  mostLeft: number,
  better: Hint,
): Mistake['kind'] {
  if (better.possible === 1) return 'only-one-left'
  if (isLastGuess) return 'last-guess'
  if (row.grade === 'Wasted') return 'use-replies'
  if (better.sureWithin) return 'allow-for-lie'
  if (better.mostLeft < mostLeft) return solverFor(position).unevenSplit
  return better.canWin && !contains(position.possible, row.guess) ? 'could-not-win' : 'think-ahead'
}

function sumOf(rows: ReviewRow[], figure: 'cost' | 'luck'): number {
  return rows.reduce((total, row) => total + row[figure], 0)
}
