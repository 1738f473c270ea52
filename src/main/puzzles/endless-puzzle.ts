/** Makes the puzzles of Endless: random prices, drawn again until they are worth playing. */
import { HIGHEST_PRICE, pricedPuzzle, type Difficulty, type Mix, type Puzzle } from '../../shared/puzzles'
import type { Span } from '../../shared/vocabulary'
import { drawItem, drawNumber, seededChance } from '../engine/chance'
import { guessesIn } from './rules'
import { PuzzleSolver } from './solver'
import { anyPossible, chanceOfPar, hasFewGoodStarts, middles } from './worth-playing'

const RECIPES: Record<Difficulty, readonly { mix: Mix; tiles: Span }[]> = {
  // No prices on five tiles are worth playing.
  easy: [{ mix: null, tiles: [6, 7] }],
  medium: [
    { mix: null, tiles: [8, 10] },
    { mix: 'hearts', tiles: [6, 9] },
  ],
  hard: [
    { mix: 'hearts', tiles: [10, 12] },
    { mix: 'late', tiles: [7, 11] },
    { mix: 'warmer', tiles: [7, 11] },
  ],
}

/** The highest chance that picking at random reaches par. */
const MOST_LUCK = 0.15

export function endlessPuzzle(difficulty: Difficulty, seed: number): Puzzle {
  const chance = seededChance(seed)
  const { mix, tiles } = drawItem(RECIPES[difficulty], chance)
  for (;;) {
    const prices = Array.from({ length: drawNumber([tiles], chance) }, () => 1 + chance(HIGHEST_PRICE))
    const puzzle = pricedPuzzle(prices, mix)
    if (isWorthPlaying(puzzle, prices)) return puzzle
  }
}

function isWorthPlaying(puzzle: Puzzle, prices: readonly number[]): boolean {
  const solver = new PuzzleSolver(puzzle)
  function cheapest(possible: readonly number[]): number[] {
    const lowest = Math.min(...prices.filter((_, index) => possible.includes(index + 1)))
    return possible.filter((number) => prices[number - 1] === lowest)
  }
  return (
    chanceOfPar(solver, middles) === 0 &&
    chanceOfPar(solver, cheapest) === 0 &&
    hasFewGoodStarts(solver) &&
    (puzzle.twists.length === 1 || eachTwistMatters(solver)) &&
    chanceOfPar(solver, anyPossible) <= MOST_LUCK
  )
}

/** Whether a player who heeds only one of the two twists could be led to a first guess that loses par. */
function eachTwistMatters(solver: PuzzleSolver): boolean {
  const { puzzle } = solver
  const badStarts = guessesIn(puzzle).filter((guess) => !solver.keepsPar(guess))
  return puzzle.twists.every((only) => {
    const simpler = new PuzzleSolver({ ...puzzle, twists: [only] })
    return badStarts.some((guess) => simpler.keepsPar(guess))
  })
}
