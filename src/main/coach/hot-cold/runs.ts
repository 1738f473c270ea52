/**
 * While every reply is icy, the possible numbers are runs so far apart that no guess sees two of them. Then only their
 * lengths matter: each length is planned once, and a position puts its runs' plans together.
 */
import { numbersIn, sizeOf, type Spans } from '../../../shared/spans'
import type { Span } from '../../../shared/vocabulary'
import { memo } from '../memo'
import { REACH, SIGHT } from './bands'
import { bite } from './bite'
import type { Planner } from './planner'
import { SCORINGS } from './scoring'

/** A longer run loses nothing by starting with a full piece from one end. */
export const LONG_RUN = 4 * SIGHT

export function areRuns(possible: Spans): boolean {
  return possible.every(([from], index) => from - (possible[index - 1]?.[1] ?? -Infinity) >= SIGHT)
}

export class RunSolver<Plans> {
  readonly #plans = memo<number, Plans>()
  // Guess after guess often leaves a run as it was, and it is then split in the same ways again.
  readonly #splits = memo<string, Plans>(5000)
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

  #plansForSplit(below: number, above: number): Plans {
    const { bestOf, together } = this.planner
    return this.#splits(`${below} ${above}`, () =>
      bestOf([together(this.plansFor(below), this.plansFor(above))]),
    )
  }

  /** Scores the guesses that see one of the runs. */
  #guessScorer(run: Span, runs: Spans): (guess: number) => number {
    const { measure, score } = this.planner
    const { base, add } = SCORINGS[measure]
    const others = this.#plansForAll(runs.filter((other) => other !== run))
    const size = sizeOf(runs)
    return (guess) => {
      const { piece, below, above } = bite(lengthOf(run), guess - run[0] + 1, measure)
      const ifIcy = score(others, this.#plansForSplit(below, above))
      // The piece's score counts this guess for its own numbers only.
      return add(piece.score + base(size) - base(piece.width), ifIcy)
    }
  }
}

function lengthOf(run: Span): number {
  return sizeOf([run])
}
