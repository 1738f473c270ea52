import { extentOf, intersect, numberAt, sizeOf, subtract, unite, type Spans } from '../../../shared/spans'
import type { Reply } from '../../../shared/vocabulary'
import { advance, type Position } from '../../engine/position'
import type { Solver } from '../solver'
import { canWin, firstOf, type Counts } from './capacity'

/** High/low where one reply may be false. Nothing is assumed about when, so everything goes by the worst case. */
export const liarSolver: Solver = {
  unevenSplit: 'small-groups',

  total() {
    throw new RangeError('There is no average against the Liar')
  },

  worst,

  bestGuesses(position) {
    // A number that cannot win, such as one tried before, may test the replies just as well.
    const ruledOut = subtract([[1, position.bound]], position.possible).filter(
      ([guess]) => keepsPace(position, guess, 'low') && keepsPace(position, guess, 'high'),
    )
    return unite(bestPossibleGuesses(position), ruledOut)
  },

  shortlist(position) {
    const best = bestPossibleGuesses(position)
    return [numberAt(best, Math.floor((sizeOf(best) - 1) / 2))]
  },
}

function worst(position: Position): number {
  const counts = countsIn(position)
  let guesses = 0
  while (!canWin(counts, guesses)) guesses++
  return guesses
}

/** They lie in a row: from the first that survives “low” to the last that survives “high”. */
function bestPossibleGuesses(position: Position): Spans {
  const { possible } = position
  const first = firstOf(sizeOf(possible), (index) => keepsPace(position, numberAt(possible, index), 'low'))
  const end = firstOf(sizeOf(possible), (index) => !keepsPace(position, numberAt(possible, index), 'high'))
  return intersect(possible, [[numberAt(possible, first), numberAt(possible, end - 1)]])
}

/** Whether this reply to the guess leaves one guess fewer to make. */
function keepsPace(position: Position, guess: number, reply: Reply): boolean {
  return canWin(countsIn(advance(position, { guess, reply })), worst(position) - 1)
}

function countsIn({ possible, fitAll = [] }: Position): Counts {
  if (fitAll.length === 0) return [sizeOf(possible), 0, 0]
  const [least, greatest] = extentOf(fitAll)
  return [
    sizeOf(intersect(possible, [[-Infinity, least - 1]])),
    sizeOf(fitAll),
    sizeOf(intersect(possible, [[greatest + 1, Infinity]])),
  ]
}
