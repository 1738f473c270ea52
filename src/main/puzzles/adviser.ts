import { rungOf, type Level, type PuzzleId } from '../../shared/puzzles'
import type { PuzzlePosition } from './chapters/chapter'
import type { AskSolver, Prospect } from './questions'
import { levelAt, startOf } from './rules'

/** Enough for the longest try. */
const ANSWERS_KEPT = 200

/** Asks the solver's thread, and keeps its latest answers: the thread stops while a player thinks. */
export class Adviser {
  readonly #answers = new Map<string, Promise<unknown>>()

  constructor(private readonly solver: AskSolver) {}

  async levelOf(puzzle: PuzzleId): Promise<Level> {
    const rung = rungOf(puzzle)
    return rung ? levelAt(rung) : this.#ask('dailyPuzzle', puzzle)
  }

  prospects(level: Level, position: PuzzlePosition): Promise<Prospect[]> {
    return this.#ask('prospects', level, position)
  }

  async prospect(level: Level, position: PuzzlePosition, guess: number): Promise<Prospect> {
    const prospect = (await this.prospects(level, position))[guess - 1]
    if (!prospect) throw new RangeError(`${guess} cannot be guessed`)
    return prospect
  }

  /** The least score that is sure from a position. From the start, that is par. */
  async needs(level: Level, position = startOf(level)): Promise<number> {
    return Math.min(...(await this.prospects(level, position)).map(({ score }) => score))
  }

  readonly #ask: AskSolver = (name, ...args) => {
    const key = JSON.stringify(args)
    const answer = this.#answers.get(key) ?? this.solver(name, ...args)
    // Put back last, so that the first is the one that has gone unused the longest.
    this.#answers.delete(key)
    this.#answers.set(key, answer)
    const [oldest = key] = this.#answers.keys()
    if (this.#answers.size > ANSWERS_KEPT) this.#answers.delete(oldest)
    answer.catch(() => this.#answers.delete(key))
    return answer as ReturnType<typeof this.solver<typeof name>>
  }
}
