import { numbersIn, spansOf } from '../../../shared/spans'
import type { Measure } from '../../../shared/vocabulary'
import type { Position } from '../../engine/position'
import type { Solver } from '../solver'
import { leastTotal } from './least-total'
import { areRuns, RunSolver } from './runs'
import { groupScore, searchBestGuesses } from './search'
import { worstCase } from './worst-case'

const RUN_SOLVERS = { average: new RunSolver(leastTotal), 'worst-case': new RunSolver(worstCase) }

/** Every position is either runs, or a few numbers near a guess. */
export const hotColdSolver: Solver = {
  unevenSplit: 'small-groups',
  total: (position) => scoreOf(position, 'average'),
  worst: (position) => scoreOf(position, 'worst-case'),
  bestGuesses: (position, measure) => spansOf(bestGuesses(position, measure)),
  shortlist: bestGuesses,
}

function scoreOf({ possible }: Position, measure: Measure): number {
  return areRuns(possible) ? RUN_SOLVERS[measure].score(possible) : groupScore(numbersIn(possible), measure)
}

function bestGuesses({ possible, bound }: Position, measure: Measure): number[] {
  return areRuns(possible)
    ? RUN_SOLVERS[measure].bestGuesses(possible, bound)
    : searchBestGuesses(numbersIn(possible), bound, measure)
}
