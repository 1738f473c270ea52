/**
 * While every reply is icy, the possible numbers are runs so far apart that no guess sees two of them. Then only their
 * lengths matter: each length is planned once, and a position puts its runs' plans together.
 */
import { numbersIn, sizeOf, type Spans } from '../../../shared/spans'
import type { Measure, Span } from '../../../shared/vocabulary'
import { memo } from '../../../shared/memo'
import { REACH, SIGHT } from './bands'
import { bite, type Piece } from './bite'
import { SCORINGS } from './scoring'

/**
 * A plan cuts runs into pieces and tries them in some order. Which plan is best for a run depends on the other runs, so
 * a planner sums up, as `Plans`, all that a run could offer them.
 */
export interface Planner<Plans> {
  measure: Measure
  /** For no numbers at all. */
  none: Plans
  /** For a piece, and then what biting it leaves. */
  withPiece: (piece: Piece, rest: Plans) => Plans
  /** For two sets of runs that take turns. */
  together: (these: Plans, those: Plans) => Plans
  /** For a free choice among ways to play the same numbers. */
  bestOf: (ways: Plans[]) => Plans
  /** The least total, or the best worst case, when two sets of runs take turns and no other number is possible. */
  score: (these: Plans, those: Plans) => number
}

/** A longer run loses nothing by starting with a full piece from one end. */
export const LONG_RUN = 4 * SIGHT

export function areRuns(possible: Spans): boolean {
  return possible.every(([from], index) => from - (possible[index - 1]?.[1] ?? -Infinity) >= SIGHT)
}

export class RunSolver<Plans> {
  readonly #plans = memo<number, Plans>()
  // Runs are cut down to LONG_RUN first, so there are at most 14,000 of these.
  readonly #splits = memo<number, Plans>()
  readonly #bestOffsets = memo<string, number[]>(1000)
  readonly #scores = memo<string, number>(1000)

  constructor(private readonly planner: Planner<Plans>) {}

  score(runs: Spans): number {
    const { none, score } = this.planner
    return this.#scores(runs.map(lengthOf).join(), () => score(this.#plansForAll(runs), none))
  }

  bestGuesses(runs: Spans, bound: number): number[] {
    const best = this.score(runs)
    const lengths = runs.map(lengthOf).sort().join()
    return runs.flatMap((run) => {
      const [from, to] = run
      const offsets = this.#bestOffsets(`${lengthOf(run)} among ${lengths}`, () => {
        const scoreOf = this.#guessScorer(run, runs)
        return numbersIn([[-REACH, (to - from) / 2]]).filter((offset) => scoreOf(from + offset) === best)
      })
      const lower = offsets.map((offset) => from + offset)

      const mirrored = lower.map((guess) => from + to - guess).reverse()
      return [...new Set([...lower, ...mirrored])].filter((guess) => guess >= 1 && guess <= bound)
    })
  }

  plansFor(length: number): Plans {
    if (length === 0) return this.planner.none
    return this.#plans(length, () => {
      if (length > LONG_RUN) return this.plansOpening(length, REACH + 1)
      // A guess outside the run is never needed, and its upper half mirrors the lower.
      const openings = numbersIn([[1, Math.ceil(length / 2)]])
      return this.planner.bestOf(openings.map((guess) => this.plansOpening(length, guess)))
    })
  }

  /** The plans for the run 1 to `length` that open with a guess. */
  plansOpening(length: number, guess: number): Plans {
    const { measure, withPiece, together } = this.planner
    const { piece, below, above } = bite(length, guess, measure)
    return withPiece(piece, together(this.plansFor(below), this.plansFor(above)))
  }

  #plansForAll(runs: Spans): Plans {
    const { none, bestOf, together } = this.planner
    return runs.reduce((plans, run) => bestOf([together(plans, this.plansFor(lengthOf(run)))]), none)
  }

  #plansForSplit(shorter: number, longer: number): Plans {
    if (shorter > longer) return this.#plansForSplit(longer, shorter)
    const { bestOf, together } = this.planner
    return this.#splits(shorter * (LONG_RUN + 1) + longer, () =>
      bestOf([together(this.plansFor(shorter), this.plansFor(longer))]),
    )
  }

  /** Scores the guesses that see one of the runs. */
  #guessScorer(run: Span, runs: Spans): (guess: number) => number {
    const { measure, score, withPiece } = this.planner
    const { base, add } = SCORINGS[measure]
    const [size, length] = [sizeOf(runs), lengthOf(run)]
    // The full pieces of a long run are counted with the other runs, so that few different splits are left to plan.
    const { piece: full } = bite(SIGHT, REACH + 1, measure)
    const others = [this.#plansForAll(runs.filter((other) => other !== run))]
    const othersWith = (pieces: number): Plans => (others[pieces] ??= withPiece(full, othersWith(pieces - 1)))
    return (guess) => {
      const { piece, below, above } = bite(length, guess - run[0] + 1, measure)
      const [fullBelow, fullAbove] = [fullPiecesOff(below), fullPiecesOff(above)]
      const split = this.#plansForSplit(below - fullBelow * SIGHT, above - fullAbove * SIGHT)
      const ifIcy = score(othersWith(fullBelow + fullAbove), split)
      // The piece's score counts this guess for its own numbers only.
      return add(piece.score + base(size) - base(piece.width), ifIcy)
    }
  }
}

/** How many full pieces are taken from a run before it is no longer a long one. */
function fullPiecesOff(length: number): number {
  return Math.max(0, Math.ceil((length - LONG_RUN) / SIGHT))
}

function lengthOf(run: Span): number {
  return sizeOf([run])
}
